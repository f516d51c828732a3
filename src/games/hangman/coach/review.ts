import './coach.css';
import { formatNumber } from '../../../core/wording.ts';
import { button } from '../../../ui/controls.ts';
import { openDialog } from '../../../ui/dialog.ts';
import { html, send } from '../../../ui/dom.ts';
import { loadIndex } from '../../../words/answers.ts';
import type { GuessReview, PlayedRound, Review } from '../../../words/solver/review.ts';
import { type HangmanScene, isWordKnown } from '../board.ts';
import { gradable } from '../rules/grading.ts';
import { SKILL_NOTE } from '../rules/scoring.ts';
import { guessTable } from './guess-table.ts';
import { chanceOf, keySentence } from './sentences.ts';

/** Each review has a worker of its own, so none can answer for another round or linger in memory. */
function reviewInWorker(round: PlayedRound): Promise<Review | undefined> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Review | undefined>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Review | undefined>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(round);
  }).finally(() => worker.terminate());
}

function meter(label: string, value: number): HTMLElement {
  const bar = html('span', { role: 'meter', 'aria-label': label, 'aria-valuenow': value });
  bar.style.setProperty('--value', `${value}%`);
  return html(
    'div',
    { class: 'meter' },
    html('span', {}, label),
    bar,
    html('strong', {}, String(value)),
  );
}

function openGuesses(host: Element, review: Review, mayNameBest: boolean): void {
  const bestOf = ({ letter, best, withBest, possible }: GuessReview): string => {
    if (best === letter) return 'Yours';
    return mayNameBest ? `${best.toUpperCase()} ${chanceOf(withBest, possible)}` : 'Hidden';
  };
  const rows = review.guesses.map((guess) => ({
    letter: guess.letter,
    isHit: guess.hit,
    cells: [
      formatNumber(guess.possible),
      chanceOf(guess.withLetter, guess.possible),
      bestOf(guess),
    ],
  }));
  openDialog(
    host,
    'Guess by guess',
    html('p', {}, keySentence(review, mayNameBest)),
    guessTable(['Words left', 'Chance', 'Best letter'], rows),
    html(
      'p',
      { class: 'soft' },
      'Skill is how close your letters came to the best ones. Luck is how your hits compared with their odds: 50 is even.',
    ),
  );
}

/** Puts the review around the round's `marks`, if there is anything to grade. */
export async function showReview(
  scene: HangmanScene,
  marks: HTMLElement,
  host: Element,
): Promise<void> {
  const { round, state, packs } = scene;
  if ((state.clueFrom ?? state.tried.length) === 0) return;
  const review = await reviewInWorker(gradable(state, await loadIndex(packs)));
  if (!review) return;
  if (round.notes?.[SKILL_NOTE] === undefined) {
    send(host, { type: 'note', roundId: round.id, key: SKILL_NOTE, value: review.skill });
  }
  const mayNameBest = isWordKnown(scene);
  const details = button('chip', () => openGuesses(host, review, mayNameBest), 'Each guess');
  marks.before(
    html('header', { class: 'coach' }, html('h3', {}, 'Your round, reviewed'), details),
    html('div', {}, meter('Skill', review.skill), meter('Luck', review.luck)),
  );
  marks.classList.add('reviewed');
  marks.after(html('p', { class: 'soft key-guess' }, keySentence(review, mayNameBest)));
}
