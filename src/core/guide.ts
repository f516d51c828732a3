import type { Contest } from './contest.ts';
import type { DayResult } from './days.ts';
import type { Journal } from './journal.ts';
import type { Milestone } from './milestones.ts';
import type { Replayed } from './round.ts';
import type { Setting } from './settings.ts';
import type { ViewData } from './view.ts';

export interface Figure {
  readonly label: string;
  readonly value: string | number;
  /** Leads to where the value is chosen. */
  readonly link?: { readonly label: string; readonly route: string };
}

export interface Chart {
  readonly title: string;
  readonly bars: readonly { label: string; value: number; isMarked?: boolean }[];
  /** The value of a full bar, if that is not simply the largest. */
  readonly most?: number;
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly figures?: readonly Figure[];
  readonly charts: readonly Chart[];
}

/** The picture and line of a game's free play on the menu. */
export interface Card {
  readonly art: ViewData;
  readonly status: string;
}

export interface Offer {
  readonly label: string;
  readonly route: string;
}

export interface Practice extends Offer {
  readonly about: string;
}

/** All that the menu, the calendar and the finish know of a game's daily puzzle. */
export interface Daily<Context, State> {
  readonly title: string;
  /** Opens today's. Any other day is at `<game>/<date>`, which is also its slot. */
  readonly route: string;
  readonly invitation: string;
  /** These two lines are shared, so they must give no answer away. */
  progress(state: State): string;
  result(result: DayResult): string;
  /** A way in for a newcomer, which the menu offers. */
  primer?(context: Context): Offer | undefined;
  /** The calendar leads to it. */
  readonly practice?: Practice;
}

export interface Help {
  readonly intro: string;
  readonly example: readonly ViewData[];
  readonly caption: string;
  readonly points: readonly string[];
}

/** A finished round for the history: a line for the list, then its board and moves. */
export interface Recap {
  readonly title: string;
  readonly detail: string;
  /** The player passed over it at no cost, so it is not shown as a loss. */
  readonly isSkipped?: boolean;
  readonly body: readonly (ViewData | string)[];
  readonly link?: { readonly label: string; readonly route: string } | undefined;
}

/** What the screens around a game show of it. It loads apart from the game, which starts sooner. */
export interface Guide<Context, State = unknown> {
  /** A function, if it is loaded only when it is asked for. */
  readonly help: Help | (() => Promise<Help>);
  settings(context: Context): readonly Setting[] | Promise<readonly Setting[]>;
  /** A game that has one also has `scoring.rate`, and opens its days with `openDay`. */
  readonly daily?: Daily<Context, State>;
  /** What sending a round as a link needs, if the game's rounds can be sent. */
  loadContest?(): Promise<{ contest: Contest<Context, State> }>;
  milestones?(context: Context): Milestone[];
  card?(context: Context, current: Replayed<State> | undefined): Card | Promise<Card>;
  statistics(context: Context, journal: Journal): Statistics | Promise<Statistics>;
  recap(round: Replayed<State>, context: Context): Recap;
}
