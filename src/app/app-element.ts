import { createActor } from 'xstate';
import type { Intent } from '../core/intent.ts';
import { THEME } from '../core/preferences.ts';
import { valueOf } from '../core/settings.ts';
import { afterPaint } from '../platform/after-paint.ts';
import { watchDate } from '../platform/clock.ts';
import { applyTheme, tintBrowser } from '../platform/theme.ts';
import { InkAnnouncer } from '../ui/announcer.ts';
import { loadFont } from '../ui/font.ts';
import type { Companions } from './companions.ts';
import type { Context, MachineEvent } from './definitions.ts';
import { type AppSnapshot, machine } from './machine.ts';
import { InkNotices } from './notices.ts';
import type { Services } from './services.ts';
import { Stage } from './stage.ts';
import { reportStatus } from './status.ts';

/** Caching the whole app keeps a slow phone busy, so the first screen gets to settle before it. */
const CACHE_AFTER_MS = 1000;
/** Work that can wait gives a new screen this long to take input. */
const BREATH_MS = 100;

/** Joins the machine to the page: intents and outside events go in, and snapshots come out. */
export class InkApp extends HTMLElement {
  readonly #announcer = new InkAnnouncer();
  readonly #notices = new InkNotices();
  #last: Context | undefined;
  #companions: Companions | undefined;
  #hasOpened = false;

  run(services: Services): void {
    const actor = createActor(machine, { input: services });
    const send = (event: MachineEvent): void => actor.send(event);
    const render = (): void => this.#render(actor.getSnapshot(), stage, services);
    const stage = new Stage(this, services, {
      loaded: render,
      failed: (error) => send({ type: 'fail', error }),
    });

    // From the cache the font is in time for the first screen, which is then laid out only once.
    if (services.updates.offline.value === 'ready') loadFont();
    this.append(this.#notices, this.#announcer);
    this.addEventListener('ink-intent', ({ detail }) => this.#carryOut(detail, send, services));
    services.address.listen(() => send({ type: 'route' }));
    services.ledger.queue.revision.listen(() => send({ type: 'stale' }));
    services.installer.offer.listen(render);
    services.updates.offline.listen(render);
    watchDate(() => send({ type: 'date' }));
    reportStatus(this.#notices, services);
    actor.subscribe(render);
    actor.start();
  }

  #carryOut(intent: Intent, send: (event: MachineEvent) => void, services: Services): void {
    const lazily = (loading: Promise<void>): void => {
      loading.catch((error: unknown) => send({ type: 'fail', error }));
    };
    switch (intent.type) {
      case 'say':
        return this.#say(intent.text);
      case 'cue':
        return this.#companions?.cue(intent.cue, intent.step);
      case 'install':
        return services.installer.prompt();
      case 'download':
        return lazily(
          import('../platform/sharing.ts').then(({ download }) => download(intent.file)),
        );
      case 'share':
        return lazily(
          import('./share-dialog.ts').then(({ openShareDialog }) =>
            openShareDialog(this.querySelector('main') ?? this, intent),
          ),
        );
      default:
        send(intent);
    }
  }

  #render(snapshot: AppSnapshot, stage: Stage, services: Services): void {
    const { context, value } = snapshot;
    if (value === 'starting') return;
    const last = this.#last;
    this.#last = context;
    if (context.settings !== last?.settings) {
      applyTheme(valueOf(THEME, context.settings));
      afterPaint(tintBrowser, BREATH_MS);
    }
    const isShown = stage.present(snapshot);
    this.dataset.state = isShown && typeof value === 'string' ? value : 'loading';
    if (context.feedback?.report.text && context.feedback !== last?.feedback) {
      this.#say(context.feedback.report.text);
    }
    this.#companions?.follow(context);
    if (isShown && !this.#hasOpened) {
      this.#hasOpened = true;
      services.ledger.queue.dropReadAhead();
      setTimeout(() => services.updates.start(), CACHE_AFTER_MS);
      afterPaint(() => {
        loadFont();
        this.#loadCompanions(services);
      }, BREATH_MS);
    }
  }

  /** Unseen text is still laid out, which would delay the frame that answers a tap. */
  #say(text: string): void {
    afterPaint(() => this.#announcer.say(text));
  }

  #loadCompanions(services: Services): void {
    import('./companions.ts').then(
      ({ Companions }) => {
        this.#companions = new Companions(services, this.#notices);
        if (this.#last) this.#companions.follow(this.#last);
      },
      () => undefined, // With the network gone, play goes on in silence.
    );
  }
}

customElements.define('ink-app', InkApp);
