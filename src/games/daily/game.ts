import { isDateKey } from '../../core/calendar.ts';
import type { Game, Page, Place, Surroundings } from '../../core/game.ts';
import { lettersOf } from '../../core/letters.ts';
import { secondsPlayed } from '../../core/round.ts';
import { titleOf } from './board.ts';
import { PRACTICE_SLOT, slotOf } from './days.ts';
import { report } from './report.ts';
import { rules, SIGNS, type State, WRONG_SOLVE } from './rules/rules.ts';
import { FIRST_DAY, hashOfPhrase, phraseOn, practicePhrase } from './rules/schedule.ts';
import { dayOn, scoring, type Tally } from './rules/scoring.ts';
import { InkDaily } from './view.ts';

async function archive(notice?: string): Promise<Page<Tally>> {
  const { InkArchive } = await import('./archive.ts');
  return new InkArchive(notice);
}

function locate({ route, today, summary }: Surroundings<Tally>): Place | Promise<Page<Tally>> {
  const date = route[1] ?? today;
  if (date === 'archive') return archive();
  if (date === 'practice') return { slot: PRACTICE_SLOT };
  if (!isDateKey(date)) return archive('That link does not name a day. Pick one here.');
  if (date < FIRST_DAY) return { slot: PRACTICE_SLOT };
  // A day that was played stays open even if the clock has since gone back.
  const roundId = dayOn(summary.tally, date)?.id;
  if (date > today && !roundId) return archive('That day’s phrase is not out yet.');
  return { slot: slotOf(date), once: true, roundId };
}

export const game: Game<State, Tally> = {
  id: 'daily',
  rules,
  scoring,
  report,
  locate,
  createView: () => new InkDaily(),

  async deal({ slot, today, summary, packs, random }) {
    if (slot === PRACTICE_SLOT) {
      return {
        mode: 'practice',
        puzzle: await practicePhrase(summary.tally.practiced, packs, random),
      };
    }
    const date = slot.slice(-FIRST_DAY.length);
    const puzzle = { ...(await phraseOn(date, packs)), date };
    return { mode: date === today ? 'today' : 'archive', puzzle };
  },

  rankedPlayOf({ round, state }) {
    const { puzzle, guesses, wrongSolves, ending } = state;
    if (!ending || round.mode !== 'today' || puzzle.date === undefined) return undefined;
    const isSolved = ending === 'solved';
    const play = {
      letters: guesses.replaceAll(WRONG_SOLVE, ''),
      wrongSolves: wrongSolves.length,
      solution: isSolved ? puzzle.text : null,
      seconds: secondsPlayed(round),
      phrase: hashOfPhrase(puzzle),
    };
    const title = `Daily Phrase ${titleOf(state)}`;
    return { date: puzzle.date, title, guesses: isSolved ? guesses.length : undefined, play };
  },

  moveFor({ kind, value = '' }, { state: { draft } }) {
    switch (kind) {
      case 'letter':
        return draft ? SIGNS.type + value : value;
      case 'enter':
        return draft ? SIGNS.check : SIGNS.solve;
      case 'phrase':
        return SIGNS.check + lettersOf(value);
      case 'backspace':
        return SIGNS.erase;
      case 'escape':
        return SIGNS.cancel;
      case 'point':
        return SIGNS.point + value;
      case 'left':
      case 'right':
        return (
          draft &&
          `${SIGNS.point}${(draft.isRejected ? 0 : draft.cursor) + (kind === 'left' ? -1 : 1)}`
        );
      case 'give-up':
        return SIGNS.giveUp;
      default:
        return undefined;
    }
  },
};
