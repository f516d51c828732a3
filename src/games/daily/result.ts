import { addDays, msUntilLocalMidnight } from '../../core/calendar.ts';
import type { Intent } from '../../core/intent.ts';
import { fingerprint, secondsPlayed } from '../../core/round.ts';
import { capitalized, formatDuration } from '../../core/wording.ts';
import { button, defaultButton, link, paragraph } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { fill, html, setText } from '../../ui/dom.ts';
import { InkFigures } from '../../ui/figures.ts';
import { againstPar, type DailyScene, marksOf, titleOf } from './board.ts';
import { isYesterdayOpen, slotOf, streakIn } from './days.ts';
import { guessCount } from './report.ts';
import type { State } from './rules/rules.ts';
import { FIRST_DAY } from './rules/schedule.ts';
import { currentDayStreak } from './rules/scoring.ts';

export function verdictOf(state: State): string {
  if (state.ending === 'solved') return 'Solved!';
  return state.ending === 'gave up' ? 'You gave up' : 'Not solved';
}

export function detailOf(state: State): string {
  if (state.ending === 'uncovered') return 'To win, solve while a letter is still hidden';
  const standing = state.ending === 'solved' ? capitalized(againstPar(state)) : guessCount(state);
  return `${titleOf(state)} · ${standing}`;
}

function shareText({ round, state }: Pick<DailyScene, 'round' | 'state'>): string {
  const isSolved = state.ending === 'solved';
  const marks = marksOf(state).map(({ isHit, name }) => (isHit ? '🟢' : name ? '🔶' : '❌'));
  return [
    `Inkling Daily Phrase · ${titleOf(state)}`,
    `${isSolved ? 'Solved in' : 'Not solved after'} ${guessCount(state)} (par ${state.puzzle.par.length})` +
      ` · ${formatDuration(secondsPlayed(round))}`,
    marks.join('') + (isSolved ? '⭐' : ''),
  ].join('\n');
}

/** What stands in place of the keys once the round is over. */
export class InkDailyResult extends HTMLElement {
  readonly #figures = new InkFigures();
  readonly #countdown = html('p', { class: 'soft' });
  #shown = '';

  show(scene: DailyScene): void {
    const { round, state, summary, today } = scene;
    const isPractice = state.puzzle.date === undefined;
    const showFigures = (streak: number): void =>
      this.#figures.show([
        { label: 'Guesses', value: String(state.guesses.length) },
        { label: 'Par', value: String(state.puzzle.par.length) },
        { label: 'Time', value: formatDuration(secondsPlayed(round)) },
        ...(isPractice ? [] : [{ label: 'Streak', value: String(streak) }]),
      ]);
    showFigures(currentDayStreak(summary.tally, today));
    // Yesterday's round, if it is still open, keeps a streak alive.
    if (!summary.tally.days.has(today)) void streakIn(scene).then(showFigures);
    const isTodayOpen = today >= FIRST_DAY && !summary.tally.days.has(today);
    this.#countdown.hidden = isPractice || isTodayOpen || today < FIRST_DAY;
    this.tick();
    if (this.#shown === `${fingerprint(round)} ${today}`) return;
    this.#shown = `${fingerprint(round)} ${today}`;
    fill(
      this,
      this.#figures,
      html('div', { 'data-ranking': true }),
      html(
        'div',
        { class: 'afterword' },
        this.#countdown,
        button('chip', () => this.#review(state), 'Review guesses'),
      ),
      actions(scene, isTodayOpen),
    );
    void yesterdayLink(scene).then((offer) => offer && this.#countdown.replaceWith(offer));
  }

  #review(state: State): void {
    import('./review.ts').then(
      ({ openReview }) => openReview(this, state),
      () => openDialog(this, 'Review', paragraph('It could not be loaded. Check your connection.')),
    );
  }

  clear(): void {
    this.#shown = '';
    fill(this);
  }

  tick(): void {
    const seconds = Math.ceil(msUntilLocalMidnight(Date.now()) / 1000);
    setText(this.#countdown, `Next phrase in ${formatDuration(seconds)}`);
  }
}

function actions(scene: DailyScene, isTodayOpen: boolean): HTMLElement {
  const { date } = scene.state.puzzle;
  const route = date === scene.today ? ['daily'] : ['daily', date ?? 'practice'];
  const isLast = date !== undefined && !isTodayOpen;
  const share = button(
    isLast ? 'button primary' : 'button',
    { type: 'share', text: shareText(scene), route },
    'Share',
  );
  const archive = link('button', 'daily/archive', 'Archive');
  if (isLast) {
    return html(
      'div',
      { class: 'actions' },
      archive,
      link('button', 'daily/practice', 'Practice'),
      share,
    );
  }
  const onward =
    date === undefined
      ? defaultButton({ type: 'next' }, 'Play again')
      : defaultButton(toToday(scene), 'Today’s phrase');
  return html('div', { class: 'actions' }, date !== undefined && archive, share, onward);
}

/** Leads to a round that midnight overtook, while solving it can still keep the streak. */
export async function yesterdayLink(scene: DailyScene): Promise<HTMLElement | undefined> {
  const route = slotOf(addDays(scene.today, -1));
  return (await isYesterdayOpen(scene)) ? link('chip', route, 'Finish yesterday’s') : undefined;
}

/** On `#/daily` itself the address need not change, only the day. */
export function toToday({ route }: DailyScene): Intent {
  return route.length === 1 ? { type: 'next' } : { type: 'go', route: ['daily'] };
}

customElements.define('ink-daily-result', InkDailyResult);
