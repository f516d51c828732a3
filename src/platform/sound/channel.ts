/** A volume control on the way to the speakers. It glides, since a jump in gain clicks. */
export class Channel {
  readonly input: GainNode;
  #level: number;

  constructor(context: BaseAudioContext, level: number) {
    this.#level = level;
    // Squared, so that equal moves of a slider sound about equal.
    this.input = new GainNode(context, { gain: level ** 2 });
    this.input.connect(context.destination);
  }

  fadeTo(level: number, seconds: number): void {
    if (level === this.#level) return;
    this.#level = level;
    this.input.gain.setTargetAtTime(level ** 2, this.input.context.currentTime, seconds / 7);
  }

  /** Fades out for good, so that no leftover note is heard when sound comes back. */
  close(seconds: number): void {
    this.fadeTo(0, seconds);
    setTimeout(() => this.input.disconnect(), seconds * 1000);
  }
}
