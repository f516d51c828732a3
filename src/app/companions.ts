import {
  EFFECTS,
  EFFECTS_VOLUME,
  MUSIC,
  MUSIC_VOLUME,
  MUTED,
  VIBRATION,
} from '../core/preferences.ts';
import type { Cue } from '../core/intent.ts';
import { type Settings, valueOf } from '../core/settings.ts';
import { askToPersistSparingly } from '../platform/persistence.ts';
import { connectRanking } from '../platform/ranking/connect.ts';
import { Sound, type SoundLevels } from '../platform/sound/index.ts';
import { celebrate } from '../ui/confetti.ts';
import type { Context } from './definitions.ts';
import type { InkNotices } from './notices.ts';
import type { RankingPanel } from './ranking-panel.ts';
import type { Services } from './services.ts';

function levelsOf(settings: Settings): SoundLevels {
  const isMuted = valueOf(MUTED, settings);
  return {
    effects: !isMuted && valueOf(EFFECTS, settings) ? valueOf(EFFECTS_VOLUME, settings) / 100 : 0,
    music: !isMuted && valueOf(MUSIC, settings) ? valueOf(MUSIC_VOLUME, settings) / 100 : 0,
    vibration: valueOf(VIBRATION, settings),
  };
}

/** What goes along with play but is not needed to begin it, and so loads after the first paint. */
export class Companions {
  readonly #sound = new Sound();
  readonly #services: Services;
  readonly #notices: InkNotices;
  #ranking: RankingPanel | undefined;
  #context: Context | undefined;

  constructor(services: Services, notices: InkNotices) {
    this.#services = services;
    this.#notices = notices;
    // The games are complete without it.
    this.#showRanking().catch(() => undefined);
  }

  cue(cue: Cue, step?: number): void {
    this.#sound.play(cue, step);
  }

  follow(context: Context): void {
    const last = this.#context;
    this.#context = context;
    this.#ranking?.follow(context, last);
    if (context.settings !== last?.settings) this.#sound.configure(levelsOf(context.settings));
    const { feedback } = context;
    if (!last || !feedback || feedback === last.feedback) return;
    if (feedback.report.cue) this.cue(feedback.report.cue);
    if (feedback.report.cue !== 'win') return;
    celebrate();
    this.#protectHistory();
  }

  /** One part after the other, since asking for all their files at once would hold up a tap. */
  async #showRanking(): Promise<void> {
    const ranking = await connectRanking(this.#services.ledger);
    if (!ranking) return;
    const { RankingPanel } = await import('./ranking-panel.ts');
    this.#ranking = new RankingPanel(ranking, this.#notices);
    if (this.#context) this.#ranking.follow(this.#context, undefined);
  }

  /** A win is something to keep, and it comes from a press, as asking the browser must. */
  #protectHistory(): void {
    const { installer, address, now } = this.#services;
    if (!askToPersistSparingly(now().time) || installer.offer.value !== 'ios') return;
    const showMenu = (): void => {
      this.#notices.hide('install');
      address.go([]);
    };
    this.#notices.show('install', {
      text: 'Safari clears your history after a week away. Install Inkling to keep it.',
      action: { label: 'Show me', run: showMenu },
    });
  }
}
