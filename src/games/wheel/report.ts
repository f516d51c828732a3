import type { Report } from '../../core/intent.ts';
import type { Move } from '../../core/round.ts';
import { counted, spokenWord } from '../../core/wording.ts';
import { cellsOf, isLesson, type WheelScene } from './board.ts';
import { foundWords, judge, SHORTEST_WORD, SIGNS, type State } from './rules/rules.ts';
import { freeHints, scoreOf, starsOf } from './rules/scoring.ts';

export const spokenLetters = (letters: string): string => [...letters.toUpperCase()].join(', ');

/** What came of a submitted word. Each has its own words. */
export type Verdict = 'found' | 'bonus' | 'repeat' | 'short' | 'foreign' | 'unknown' | 'unchecked';

export const VERDICT_TEXT: Record<Verdict, string> = {
  found: 'Found',
  bonus: 'Bonus word',
  repeat: 'Already found',
  short: `Too short: ${SHORTEST_WORD} letters or more`,
  foreign: 'Not on the wheel',
  unknown: 'Not in our word list',
  unchecked: 'No connection to check it yet',
};

/** The verdict on a move that was a word, given the state after it. */
export function verdictOn(move: Move, state: State, wasTaken: boolean): Verdict | undefined {
  const sign = move.charAt(0);
  if (sign === SIGNS.unknown) return 'unknown';
  if (sign === SIGNS.unchecked) return 'unchecked';
  if (sign !== SIGNS.word && sign !== SIGNS.bonus) return undefined;
  if (wasTaken) return sign === SIGNS.word ? 'found' : 'bonus';
  const judged = judge(state, move.slice(1));
  return judged === 'short' || judged === 'foreign' ? judged : 'repeat';
}

function wordReport(before: State, word: string, verdict: Verdict, scene: WheelScene): Report {
  const { state, summary } = scene;
  const text = `${word}: ${VERDICT_TEXT[verdict].toLowerCase()}.`;
  if (verdict === 'found') {
    return {
      cue: 'found',
      text: `${text} ${foundWords(state).length} of ${state.puzzle.words.length}.`,
    };
  }
  if (verdict !== 'bonus') return { cue: verdict === 'unknown' ? 'miss' : 'refused', text };
  const earnedHint = freeHints(summary.tally, state) > freeHints(summary.tally, before);
  return { cue: 'bonus', text: earnedHint ? `${text} You have earned a free hint.` : text };
}

export function report(before: State, move: Move, scene: WheelScene): Report {
  const { state, round } = scene;
  if (round.end?.outcome === 'won') {
    const result = `${counted(starsOf(state), 'star')}, ${counted(scoreOf(state), 'point')}`;
    return { cue: 'win', text: `All words found! ${result}.` };
  }
  if (round.end) {
    if (isLesson(state)) return { text: 'Lesson skipped.' };
    return { cue: 'loss', text: `You gave up. The words were ${state.puzzle.words.join(', ')}.` };
  }
  if (move === SIGNS.unchecked)
    return { cue: 'refused', text: 'Shuffle needs a connection just now.' };
  const verdict = verdictOn(move, state, state !== before);
  if (verdict) return wordReport(before, move.slice(1), verdict, scene);
  if (move === SIGNS.restart) return { text: 'Level restarted.' };
  if (move.startsWith(SIGNS.shuffle)) return { text: `Shuffled: ${spokenLetters(state.order)}.` };

  const hint = state.hints[before.hints.length];
  // A clue is spoken by the dialog that shows it.
  if (hint?.kind !== 'letter') return { text: '' };
  const row = state.puzzle.words.indexOf(hint.word) + 1;
  return { cue: 'hit', text: `Row ${row}: ${spokenWord(cellsOf(state, hint.word))}.` };
}
