import type { Intent } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import { numberOf } from '../../core/schedule.ts';
import type { View } from '../../core/view.ts';
import { actions, aside, button, defaultButton, link } from '../../ui/controls.ts';
import { type Child, html, refill, send } from '../../ui/dom.ts';
import { InkGuessMarks, letterMarks } from '../../ui/guess-marks.ts';
import { messages as uiMessages } from '../../ui/messages.ts';
import { defineView, showView } from '../../ui/view.ts';
import { type HangmanBoard, modeName } from './board.ts';
import { messages } from './messages.ts';
import { isLastOf, missedIn, RETRY_MISSED, runIn } from './rules/run.ts';

function shareOf({ round, state, route, details }: HangmanBoard): Intent {
  const misses = round.end?.outcome === 'won' ? state.misses : undefined;
  const { date, mode, isReplay } = state.puzzle;
  const title = date ? messages.dayTitle(numberOf(date)) : modeName(mode);
  const heading = messages.shared(
    isReplay ? messages.replayedChallenge : title,
    lettersOf(state.text).length,
    misses,
  );
  const marks = [...state.tried].map((letter) => (state.hits.includes(letter) ? '🟢' : '❌'));
  return {
    type: 'share',
    text: `${heading}\n${marks.join('')}`,
    route: details?.shareRoute ?? (mode === 'challenge' ? route : round.slot.split('/')),
  };
}

/** What takes the place of the keys once a round is over. */
export class InkHangmanResult extends HTMLElement {
  readonly #marks = new InkGuessMarks();
  readonly #noReview = aside(messages.noReview);
  readonly #pass = html('div', { class: 'pass' });
  readonly #actions = actions();
  #coach: View<unknown> | undefined;
  #board: HangmanBoard | undefined;

  connectedCallback(): void {
    this.className = 'sheet';
    this.prepend(this.#marks);
    this.append(this.#noReview, this.#pass, this.#actions);
  }

  show(board: HangmanBoard): void {
    const { round, state, details } = (this.#board = board);
    const coach = details?.coach && showView(details.coach, this.#coach);
    if (coach !== this.#coach) this.#coach?.remove();
    if (coach && !coach.parentNode) this.#marks.after(coach);
    this.#coach = coach;

    const run = runIn(state.puzzle.run);
    const missed =
      round.end && run && isLastOf(run) ? missedIn(run, round.end.outcome).length : undefined;
    this.#marks.show(letterMarks(state.tried, state.hits));
    this.#marks.hidden = missed !== undefined;
    this.#noReview.hidden = round.mode !== 'easy';
    this.#pass.hidden = missed === undefined;
    if (run && missed !== undefined) {
      const words = details?.missedWords;
      const line = words
        ? messages.missedWords(words, missed > words.length)
        : messages.missedCount(missed);
      const heading = html('h3', {}, messages.passScore(run.name, run.total - missed, run.total));
      refill(
        this.#pass,
        heading,
        missed > 0 && html('p', { class: 'soft missed-words', tabindex: 0 }, line),
      );
    }
    refill(this.#actions, ...this.#buttons(round.mode, missed));
  }

  /** `missed` is given at the end of a pass through a list. */
  #buttons(mode: string, missed: number | undefined): Child[] {
    const again = uiMessages.playAgain;
    const share = button(
      'button',
      () => this.#board && send(this, shareOf(this.#board)),
      uiMessages.share,
    );
    // The app adds the way on to the day's next puzzle.
    if (mode === 'daily') return [share];
    if (mode === 'challenge') {
      const replay = button('button', { type: 'next', choice: 'again' }, again);
      return [
        replay,
        share,
        defaultButton({ type: 'go', route: ['challenge'] }, messages.yourTurn),
      ];
    }
    // The same button leads on from a past round that is being looked at again.
    const playOn = (): void =>
      send(
        this,
        this.#board?.route[1] === 'review' ? { type: 'go', route: ['hangman'] } : { type: 'next' },
      );
    if (mode !== 'list') return [share, defaultButton(playOn, again)];
    if (missed) {
      return [
        button('button', { type: 'next' }, again),
        defaultButton({ type: 'next', choice: RETRY_MISSED }, messages.retryMissed),
      ];
    }
    return [
      link('button', 'lists', messages.myLists),
      defaultButton({ type: 'next' }, missed === 0 ? again : messages.nextWord),
    ];
  }
}

defineView('ink-hangman-result', InkHangmanResult);
