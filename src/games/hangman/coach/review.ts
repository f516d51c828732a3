import './coach.css';
import type { Intent } from '../../../core/intent.ts';
import type { Packs } from '../../../core/packs.ts';
import { formatNumber } from '../../../core/wording.ts';
import { button } from '../../../ui/controls.ts';
import { openDialog } from '../../../ui/dialog.ts';
import { html } from '../../../ui/dom.ts';
import type { GuessReview, Review } from '../solver/review.ts';
import { type HangmanScene, isWordKnown } from '../board.ts';
import { SKILL_NOTE } from '../rules/scoring.ts';
import { type Brief, briefFor } from './brief.ts';
import { guessTable } from './guess-table.ts';
import { chanceOf, keySentence } from './sentences.ts';

let worker: Worker | undefined;

/** Each review has a channel of its own, so none can answer for another round. */
async function reviewInWorker(brief: Brief, packs: Packs): Promise<Review | undefined> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => (worker = undefined);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ brief, index: await packs.load('index') }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Review | undefined>) => {
      port1.close();
      resolve(data);
    };
  });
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
  send: (intent: Intent) => void,
): Promise<void> {
  const { round, state, packs } = scene;
  const brief = briefFor(state);
  const review = brief.graded > 0 && (await reviewInWorker(brief, packs));
  if (!review) return;
  if (round.notes?.[SKILL_NOTE] === undefined) {
    send({ type: 'note', roundId: round.id, key: SKILL_NOTE, value: review.skill });
  }
  const mayNameBest = isWordKnown(scene);
  const details = button(
    'chip',
    () => openGuesses(marks.closest('.game') ?? marks, review, mayNameBest),
    'Each guess',
  );
  marks.before(
    html('header', { class: 'coach' }, html('h3', {}, 'Your round, reviewed'), details),
    html('div', {}, meter('Skill', review.skill), meter('Luck', review.luck)),
  );
  marks.classList.add('reviewed');
  marks.after(html('p', { class: 'soft key-guess' }, keySentence(review, mayNameBest)));
}
