import { en } from '../../languages/en/index.ts';
// Each puzzle must be the one that the app deals for the date, or honest moves will not replay.
import type { DateKey } from '../../core/calendar.ts';
import { hashOfAnswer, type LeagueGame } from '../../core/league.ts';
import { positionOf } from '../../core/schedule.ts';
import wheels from '../../languages/en/daily-wheels.tsv?raw';
import words from '../../languages/en/daily-words.tsv?raw';
import phrases from '../../languages/en/phrases.tsv?raw';
import { parsePhraseTable } from '../../games/daily/rules/phrase-table.ts';
import * as wordSchedule from '../../games/hangman/rules/schedule.ts';
import { parseWordTable } from '../../games/hangman/rules/word-table.ts';
import * as wheelSchedule from '../../games/wheel/rules/schedule.ts';
import { parseWheelTable } from '../../games/wheel/rules/wheel-table.ts';

export interface DailyPuzzle {
  /** What the game's rules start from. */
  readonly puzzle: unknown;
  readonly hash: number;
  /** The wheel has none, since it gives stars of its own. */
  readonly par?: number;
}

const SCHEDULES = {
  en: {
    hangman: parseWordTable(words),
    daily: parsePhraseTable(phrases).schedule,
    wheel: parseWheelTable(wheels),
  },
};

export type Language = keyof typeof SCHEDULES;

export function isLanguage(text: string): text is Language {
  return Object.hasOwn(SCHEDULES, text);
}

function dayOf<Day>(schedule: readonly Day[], date: DateKey): Day {
  const day = schedule[positionOf(date, schedule.length)];
  if (day === undefined) throw new Error(`The schedule has nothing for ${date}.`);
  return day;
}

function buildPuzzle(date: DateKey, game: LeagueGame, language: Language): DailyPuzzle {
  const schedules = SCHEDULES[language];
  switch (game) {
    case 'hangman': {
      const word = dayOf(schedules.hangman, date);
      const puzzle = wordSchedule.dailyPuzzle(word, date, en);
      return { puzzle, hash: hashOfAnswer(word.text), par: word.par };
    }
    case 'daily': {
      const phrase = dayOf(schedules.daily, date);
      return { puzzle: phrase, hash: hashOfAnswer(phrase.text), par: phrase.par.length };
    }
    case 'wheel': {
      const wheel = dayOf(schedules.wheel, date);
      const puzzle = wheelSchedule.dailyPuzzle(wheel, date, en);
      return { puzzle, hash: hashOfAnswer(...wheel.words) };
    }
  }
}

/** Laying out a crossword is a search, so it is done once. Only open dates come here. */
const built = new Map<string, DailyPuzzle>();

export function puzzleOn(date: DateKey, game: LeagueGame, language: Language): DailyPuzzle {
  const key = `${date}/${game}/${language}`;
  const puzzle = built.get(key) ?? buildPuzzle(date, game, language);
  built.set(key, puzzle);
  return puzzle;
}
