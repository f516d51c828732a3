import type { ReadAhead } from '../storage/read-ahead.ts';

/** A random part of a pack. Its text is missing if the download failed. */
export interface FirstWords {
  readonly url: string;
  readonly text: Promise<string | undefined>;
}

/** What the start-up script has set going by the time the app runs. */
export interface HeadStart {
  readonly records: Promise<ReadAhead | undefined>;
  readonly words: FirstWords | undefined;
}

declare global {
  /** The development server has no start-up script. */
  var inklingHeadStart: HeadStart | undefined;
}
