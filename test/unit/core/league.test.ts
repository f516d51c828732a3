import { expect, test } from 'vitest';
import { addDays } from '../../../src/core/calendar.ts';
import { pointsFor, starsAgainstPar, weekOf } from '../../../src/core/league.ts';

test('a week runs from Monday to Sunday, across a new year', () => {
  const weeks = Array.from({ length: 9 }, (_, days) => weekOf(addDays('2026-12-27', days)));
  expect(weeks).toEqual(['2026-12-21', ...Array(7).fill('2026-12-28'), '2027-01-04']);
});

test('a win earns four points under par, three at par and two over it', () => {
  const points = [0, 2, 3, 4, 20].map((figure) => pointsFor(starsAgainstPar(figure, 3)));
  expect(points).toEqual([4, 4, 3, 2, 2]);
});
