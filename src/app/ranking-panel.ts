import './ranking-panel.css';
import { finalAt } from '../core/calendar.ts';
import type { Chart, RankedPlay } from '../core/game.ts';
import { finalRankOf, finalRankText, formatRank, type Rank, SENT_NOTE } from '../core/rank.ts';
import type { Standing } from '../platform/ranking/api.ts';
import type { Ranking } from '../platform/ranking/ranking.ts';
import { barChart } from '../ui/chart.ts';
import { button } from '../ui/controls.ts';
import { type Child, fill, html, send } from '../ui/dom.ts';
import type { Context } from './definitions.ts';
import type { InkNotices } from './notices.ts';
import type { Session } from './session.ts';

const COLUMNS = 9;

function spreadChart({ spread }: Standing, own: number | undefined): Chart {
  const fewest = Math.min(own ?? Infinity, ...spread.solved.map(([guesses]) => guesses), 3);
  const last = fewest + COLUMNS - 1;
  const bars = Array.from({ length: COLUMNS }, (_, index) => {
    const holds = (guesses: number): boolean => Math.min(guesses, last) === fewest + index;
    return {
      label: `${fewest + index}${fewest + index === last ? '+' : ''}`,
      value: spread.solved.reduce((sum, [guesses, count]) => sum + (holds(guesses) ? count : 0), 0),
      isMarked: own !== undefined && holds(own),
    };
  });
  const unsolved = { label: 'Lost', value: spread.unsolved, isMarked: own === undefined };
  return { title: 'Players by guesses needed', bars: [...bars, unsolved] };
}

function shareFinal(from: Element, title: string, rank: Rank): void {
  send(from, { type: 'share', text: `Inkling ${title}\n${finalRankText(rank)}`, route: ['daily'] });
}

/** Shows the ranking on a result: the one question, then the rank so far, then the final one. */
export class RankingPanel {
  readonly #ranking: Ranking;
  readonly #element = html('div', { class: 'ranking', tabindex: -1, 'aria-live': 'polite' });
  #shown: { session: Session; entry: RankedPlay; mayEnter: boolean } | undefined;
  #drawn = '';

  constructor(ranking: Ranking, notices: InkNotices) {
    this.#ranking = ranking;
    ranking.record.listen(() => this.#update());
    const tell = (): void => {
      const settled = ranking.settled.value;
      if (
        !settled ||
        (this.#element.isConnected && settled.roundId === this.#shown?.session.progress.round.id)
      )
        return;
      const action = { label: 'Share', run: () => shareFinal(notices, settled.title, settled) };
      notices.show('rank', { text: `${settled.title}. ${finalRankText(settled)}.`, action });
    };
    ranking.settled.listen(tell);
    tell();
  }

  follow({ session, feedback, services }: Context, last: Context | undefined): void {
    const place = document.querySelector('[data-ranking]');
    const entry = session?.game.rankedPlayOf?.(session.progress);
    if (!session || !entry || !place || this.#element.parentNode === place) return;
    // An old result that is merely being looked at again is not sent.
    const hasJustEnded = last !== undefined && feedback !== last.feedback;
    this.#shown = {
      session,
      entry,
      mayEnter: hasJustEnded || services.now().time < finalAt(entry.date),
    };
    this.#drawn = '';
    fill(this.#element);
    place.append(this.#element);
    this.#update();
  }

  #update(): void {
    const record = this.#ranking.record.value;
    if (!this.#shown || !record || !this.#element.isConnected) return;
    const { session, entry, mayEnter } = this.#shown;
    const { round } = session.progress;
    const settled = this.#ranking.settled.value;
    const final = finalRankOf(round) ?? (settled?.roundId === round.id ? settled : undefined);
    const ticket = record.tickets.find(({ date }) => date === entry.date);
    const isElsewhere =
      !ticket && round.notes?.[SENT_NOTE] === true && !record.withdrawn?.includes(round.id);
    if (record.agreed && mayEnter && !final && !isElsewhere) {
      this.#shown.mayEnter = false;
      void this.#ranking.enter({
        roundId: round.id,
        date: entry.date,
        title: entry.title,
        play: entry.play,
      });
    }

    const signature = JSON.stringify([final, record.agreed, ticket]);
    if (signature === this.#drawn) return;
    this.#drawn = signature;
    const line = (text: string): HTMLElement => html('p', {}, text);
    let content: Child[] = [];
    if (final) {
      content = [
        line(finalRankText(final)),
        button('chip', () => shareFinal(this.#element, entry.title, final), 'Share rank'),
      ];
    } else if (record.agreed === undefined && mayEnter && !isElsewhere) {
      content = this.#question();
    } else if (record.agreed && ticket?.standing) {
      const { standing } = ticket;
      content = [
        html('p', {}, html('strong', {}, formatRank(standing)), ' so far'),
        barChart(spreadChart(standing, entry.guesses)),
      ];
    } else if (record.agreed && ticket) {
      content = [
        line(
          ticket.refusal
            ? `Not ranked. ${ticket.refusal}`
            : 'Your rank will show once the server can be reached.',
        ),
      ];
    }
    fill(this.#element, ...content);
  }

  #question(): Child[] {
    const answer = (agreed: boolean) => (): void => {
      this.#element.focus();
      void this.#ranking.agree(agreed);
    };
    return [
      html(
        'p',
        {},
        html('strong', {}, 'See where you came? '),
        'Only a random id and each day’s play are sent.',
      ),
      button('chip', answer(false), 'No thanks'),
      button('chip tinted', answer(true), 'Yes, rank me'),
    ];
  }
}
