import type { DateKey } from './calendar.ts';
import type { SavedDocument } from './documents.ts';
import type { Input, Report } from './intent.ts';
import type { Journal } from './journal.ts';
import type { Packs } from './packs.ts';
import type { Random } from './random.ts';
import type { Move, Round } from './round.ts';
import type { Setting, Settings } from './settings.ts';
import type { Progress, Scorer, Summary } from './summary.ts';

/** What the app knows of a game before its code has loaded. */
export interface GameEntry {
  /** Also its main route. */
  readonly id: string;
  readonly title: string;
  /** One of the accents in `ui/tokens.css`. */
  readonly accent: 'teal' | 'amber' | 'plum';
  /** Further routes that the game serves, each with a button on the menu. */
  readonly extras?: readonly { route: string; label: string; icon: string }[];
  load(): Promise<Game>;
  loadGuide(): Promise<Guide>;
}

/** All that a game may know of the world. */
export interface Surroundings<Tally = unknown> {
  /** The parts of the address: `#/daily/2027-01-31` gives `['daily', '2027-01-31']`. */
  readonly route: readonly string[];
  readonly today: DateKey;
  readonly settings: Settings;
  readonly summary: Summary<Tally>;
  readonly packs: Packs;
  /** Reads the round that one of the game's slots holds. */
  readonly peek: (slot: string) => Promise<Round | undefined>;
  readonly journal: () => Promise<Journal>;
  readonly documents: () => Promise<SavedDocument[]>;
}

/** Where a round is kept. A slot has one round in progress. */
export interface Place {
  readonly slot: string;
  /** The slot has one attempt: a finished round stays there. */
  readonly once?: boolean;
  /** Shows this round rather than the slot's latest. */
  readonly roundId?: string | undefined;
}

export interface DealRequest<State = unknown, Tally = unknown> extends Surroundings<Tally> {
  readonly slot: string;
  readonly random: Random;
  /** The round that the slot held until now. */
  readonly previous: Pick<Progress<State>, 'round' | 'state'> | undefined;
  /** What the view passed with its intent. With a choice, even a `once` slot is dealt again. */
  readonly choice: string | undefined;
}

export type Deal = Pick<Round, 'mode' | 'puzzle'>;

export type Scene<State = unknown, Tally = unknown> = Surroundings<Tally> & Progress<State, Tally>;

/** Shows rounds. It keeps no game state, and asks for changes by sending intents. */
export interface GameView<State = unknown, Tally = unknown> extends HTMLElement {
  show(scene: Scene<State, Tally>): void;
  /** Follows `show` when the player has just tried `move`, whether it was allowed or not. */
  react(report: Report, move: Move): void;
}

/** A screen of a game that is not a round, such as an archive. */
export interface Page<Tally = unknown> extends HTMLElement {
  readonly heading: string;
  show(surroundings: Surroundings<Tally>): void;
}

/** A finished round as the daily ranking takes it. */
export interface RankedPlay {
  readonly date: DateKey;
  readonly title: string;
  /** How many guesses a solve took. A loss has none. */
  readonly guesses: number | undefined;
  /** All that is sent to the server. */
  readonly play: unknown;
}

export interface Game<State = unknown, Tally = unknown> extends Scorer<State, Tally> {
  /** Decides what a route leads to. An error's message is shown to the player. */
  locate(surroundings: Surroundings<Tally>): Place | Promise<Place | Page<Tally>>;
  deal(request: DealRequest<State, Tally>): Promise<Deal>;
  /** Whether a round with no moves yet should give way to a new deal. */
  isOutdated?(scene: Scene<State, Tally>): boolean;
  /** Loads what a round needs before it is shown, so that its moves need not wait. */
  prepare?(scene: Scene<State, Tally>): Promise<void>;
  /** Turns input into a move. It may wait for a word list, and the move then carries the verdict. */
  moveFor(input: Input, scene: Scene<State, Tally>): Move | undefined | Promise<Move | undefined>;
  /** What to say and sound. `after.state` is `before` if the move was not allowed. */
  report(before: State, move: Move, after: Scene<State, Tally>): Report;
  /** For a round that may be ranked. The app shows the rank in the view's `[data-ranking]`. */
  rankedPlayOf?(progress: Progress<State, Tally>): RankedPlay | undefined;
  createView(): GameView<State, Tally>;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface Chart {
  readonly title: string;
  readonly bars: readonly { label: string; value: number; isMarked?: boolean }[];
  /** The value of a full bar, if that is not simply the largest. */
  readonly most?: number;
}

export interface Statistics {
  readonly figures: readonly Figure[];
  readonly charts: readonly Chart[];
}

/** A game's picture and line on the menu, and a word in place of "Play" if that fits ill. */
export interface Card {
  readonly art: Element;
  readonly status: string;
  readonly call?: string | undefined;
}

/** What the screens around a game show of it. It loads apart from the game, which starts sooner. */
export interface Guide<State = unknown, Tally = unknown> {
  settings(surroundings: Surroundings<Tally>): Promise<readonly Setting[]>;
  card(
    surroundings: Surroundings<Tally>,
    current: Pick<Progress<State>, 'round' | 'state'> | undefined,
  ): Card | Promise<Card>;
  help(): Node[];
  statistics(surroundings: Surroundings<Tally>, journal: Journal): Statistics | Promise<Statistics>;
  recap(scene: Scene<State, Tally>): Recap;
}

/** A finished round for the history: a line for the list, and its board and moves. */
export interface Recap {
  readonly title: string;
  readonly detail: string;
  /** The player passed over it at no cost, so it is not shown as a loss. */
  readonly isSkipped?: boolean;
  readonly body: () => Node[];
}
