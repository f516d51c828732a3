export interface Point {
  x: number;
  y: number;
}

/** All that differs between engines: one tab with empty storage, driven by real input. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate<Arg, Result>(script: (arg: Arg) => Result, arg?: Arg): Promise<Awaited<Result>>;
  /** `\n` is the Enter key. */
  type(text: string): Promise<unknown>;
  /** Presses a key with Ctrl held down. */
  shortcut(key: string): Promise<unknown>;
  /** Presses the mouse at the first point and lets go at the last, so one point is a click. */
  drag(points: Point[]): Promise<unknown>;
  chooseFile(selector: string, path: string): Promise<unknown>;
  /** Sets the size of the page itself, without the browser's bars. */
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export interface Engine {
  newDriver(): Promise<Driver>;
  close(): Promise<unknown>;
}
