// Tells titles and instructions from entries.
import { filledCells, type Row } from '../cells/row.ts';
import type { Findings } from '../findings.ts';
import { areKnownHeadings, areListNames, isLoneHeading, namesClues } from '../headings.ts';
import {
  hasLetter,
  isCapitalised,
  isLowerCase,
  runsOf,
  SAMPLE_SIZE,
  share,
  wordCount,
} from '../measures.ts';
import {
  isRemark,
  isSentence,
  namesSection,
  namesWordGroup,
  soundsLikeTitle,
} from '../wordings.ts';

export type Aside = 'title' | 'instruction';

/** What most rows are like. */
interface Body {
  /** Numbered, bulleted or in a table of Markdown. */
  readonly isListed: boolean;
  readonly hasClues: boolean;
  readonly hasShortWords: boolean;
  readonly isLowerCase: boolean;
  /** Blank lines part groups of rows, and not every row. */
  readonly hasGroups: boolean;
  /** Each group starts with a capital and goes on without. */
  readonly hasGroupTitles: boolean;
}

interface Place {
  readonly row: Row;
  readonly text: string;
  readonly isLone: boolean;
  readonly next: Row | undefined;
  /** No entry comes before it. */
  readonly isAtTop: boolean;
  /** It follows a blank line, a title or an instruction. */
  readonly isApart: boolean;
  /** Headings follow within a few rows. */
  readonly isAboveHeadings: boolean;
  readonly body: Body;
}

interface Case {
  readonly name: string;
  readonly aside: Aside;
  readonly isDoubtful?: boolean;
  fits(place: Place): boolean;
}

const firstCell = (row?: Row): string => filledCells(row).find(hasLetter) ?? '';
const isListed = (row?: Row): boolean =>
  !!row && (!!row.marker || row.role === 'entry' || row.role === 'heading');
const hasCells = (row?: Row): boolean => filledCells(row).length > 1;
const isHeadings = (row: Row): boolean =>
  row.role === 'heading' ||
  areKnownHeadings(row.cells) ||
  areListNames(row.cells) ||
  (hasCells(row) && isCapitalised(row.line) && namesClues(filledCells(row)));
const isShouted = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
/** A sentence is cut at its commas like any line, but not by a spreadsheet or at a dash. */
const isProse = ({ row, isLone, body }: Place): boolean => {
  if (!isSentence(row.line)) return false;
  if (isLone) return true;
  const hasProseComma = row.sign === ',' && !!row.written[1]?.startsWith(' ');
  const isLong = wordCount(firstCell(row)) > 4;
  if (hasProseComma) return isLong || (isCapitalised(row.line) && /[!?:]$/.test(row.line));
  return !row.sign && isLong && (body.isListed || /[!:]$/.test(row.line));
};

const CASES: readonly Case[] = [
  {
    name: 'a field or remark of a worksheet',
    aside: 'instruction',
    fits: ({ row, body, isAtTop, isApart, next }) =>
      (/^[^:_,]{2,30}: ?_{3}/.test(row.line) && (isRemark(row.line) || body.isListed)) ||
      /^(?:Name|Date) ?_{3}|^Dear [\p{L} ]{1,30}$|^Page \d+(?: of \d+)?$|^©|^https?:\/\/\S+$/u.test(
        row.line,
      ) ||
      (isRemark(row.line) &&
        (body.isListed ||
          !body.hasClues ||
          (isAtTop && !!next?.afterGap) ||
          (isApart && !isAtTop && !next))),
  },
  {
    name: 'a week, a unit or a group of words',
    aside: 'title',
    fits: ({ row, text, isLone, next }) =>
      !!next &&
      (isLone || (!row.sign && !namesSection(next.line))) &&
      (namesSection(row.line) || namesWordGroup(text.replace(/:$/, ''))),
  },
  {
    name: 'a sentence around the list',
    aside: 'instruction',
    fits: (place) =>
      isProse(place) &&
      (place.body.hasShortWords || place.body.isListed) &&
      (place.isAtTop || place.isApart || place.body.isListed),
  },
  {
    name: 'a greeting before or after words with no capitals',
    aside: 'instruction',
    fits: ({ text, isLone, isAtTop, isApart, next, body }) =>
      isLone &&
      body.isLowerCase &&
      isCapitalised(text) &&
      text.endsWith('!') &&
      (isAtTop ? !!next?.afterGap : isApart && !next),
  },
  {
    name: 'a line that ends in a colon',
    aside: 'title',
    fits: ({ row, isLone, next, isApart, isAtTop, body }) =>
      isLone &&
      !!next &&
      row.line.endsWith(':') &&
      (isAtTop || isApart || !body.hasClues || body.isListed),
  },
  {
    name: 'the wording of a title, at the top',
    aside: 'title',
    fits: ({ text, isLone, isAtTop, isAboveHeadings, next }) =>
      isAtTop && !!next && (isLone || isAboveHeadings) && soundsLikeTitle(text),
  },
  {
    name: 'a line above the headings',
    aside: 'title',
    fits: ({ text, isLone, isAtTop, isAboveHeadings, next }) =>
      isAtTop &&
      ((isLone && isAboveHeadings) ||
        (isLone && text.includes(' ') && isLoneHeading(next?.line ?? ''))),
  },
  {
    name: 'a line with no number above lines that have one',
    aside: 'title',
    fits: ({ text, isLone, isAtTop, isApart, next, body }) =>
      body.isListed && isLone && isListed(next) && (isAtTop || (isApart && isCapitalised(text))),
  },
  {
    name: 'a remark apart from a numbered list',
    aside: 'instruction',
    fits: ({ row, text, isLone, isAtTop, isApart, body }) =>
      body.isListed &&
      (isAtTop || isApart) &&
      isCapitalised(text) &&
      ((isLone && wordCount(text) > 1) ||
        (!body.hasClues && isSentence(row.line)) ||
        /!$/.test(text)),
  },
  {
    name: 'a lone cell above a table',
    aside: 'title',
    fits: ({ row, text, isLone, isAtTop, next, body }) =>
      body.hasClues &&
      isLone &&
      isCapitalised(text) &&
      !!next &&
      (hasCells(next) || isAtTop) &&
      (isAtTop
        ? row.cells.length === 1 || next.afterGap || body.hasGroupTitles
        : row.afterGap && body.hasGroups),
  },
  {
    name: 'a capital that starts each group',
    aside: 'title',
    fits: ({ row, text, isLone, isAtTop, next, body }) =>
      isLone &&
      body.hasGroupTitles &&
      (isAtTop || row.afterGap) &&
      isCapitalised(text) &&
      !!next &&
      !next.afterGap,
  },
  {
    name: 'a first line that stands out',
    aside: 'title',
    isDoubtful: true,
    fits: ({ text, isLone, isAtTop, next, body }) =>
      isAtTop &&
      isLone &&
      !!next &&
      isCapitalised(text) &&
      ((next.afterGap && body.hasGroups && (text.includes(' ') || isLowerCase(next.line))) ||
        (isShouted(text) && text.length > 4 && isLowerCase(next.line))),
  },
];

function bodyOf(rows: readonly Row[]): Body {
  const sample = rows
    .slice(0, SAMPLE_SIZE)
    .filter((row) => row.role !== 'title' && !(namesSection(row.line) && !hasCells(row)));
  const terse = sample.filter(
    (row) => isListed(row) || !(isRemark(row.line) || isSentence(firstCell(row))),
  );
  const groups = runsOf(sample, (row) => row.afterGap).filter((group) => group.length > 1);
  const isTitled = ([first, ...rest]: readonly Row[]): boolean =>
    !hasCells(first) &&
    isCapitalised(firstCell(first)) &&
    (share(rest, (row) => isLowerCase(firstCell(row))) > 0.7 ||
      (isShouted(firstCell(first)) && !rest.some((row) => isShouted(row.line))));
  const cellsInRows = sample.filter(hasCells).flatMap(filledCells).length;
  return {
    isListed:
      terse.filter(isListed).length > 1 &&
      share(terse, isListed) >= 0.5 &&
      share(terse, isListed) + share(terse, (row) => !isListed(row) && isCapitalised(row.line)) >
        0.8,
    hasClues: share(terse, hasCells) >= 0.5 && cellsInRows > 2,
    hasShortWords: share(sample, (row) => wordCount(firstCell(row)) <= 3) >= 0.5,
    isLowerCase: share(terse, (row) => isLowerCase(row.line)) > 0.5,
    hasGroups: groups.length > 0 && share(sample, (row) => row.afterGap) <= 0.5,
    hasGroupTitles: groups.length > 1 && share(groups, isTitled) > 0.7,
  };
}

/** Says of each row whether it is a title or an instruction. */
export function asidesOf(rows: readonly Row[], findings: Findings): (Aside | undefined)[] {
  const body = bodyOf(rows);
  const headingsAt = rows.slice(0, 10).findIndex(isHeadings);
  let isAtTop = true;
  let previous: Aside | undefined;

  function asideOf(row: Row, at: number): Aside | undefined {
    if (row.role === 'title') return 'title';
    if (row.role ?? (row.marker || at === headingsAt || isLoneHeading(row.line.replace(/:$/, '!'))))
      return undefined;
    const cells = filledCells(row);
    const place = {
      row,
      body,
      isAtTop,
      text: cells[0] ?? '',
      isLone: cells.length === 1,
      next: rows[at + 1],
      isApart: row.afterGap || !!previous,
      isAboveHeadings: at < headingsAt,
    };
    const found = CASES.find((one) => one.fits(place));
    if (found?.aside !== 'title' || at > 0) return found?.aside;
    return findings.decide('title', 'title', found.isDoubtful && [row.line]) === 'title'
      ? 'title'
      : undefined;
  }

  return rows.map((row, at) => {
    previous = asideOf(row, at);
    isAtTop &&= !!previous;
    return previous;
  });
}
