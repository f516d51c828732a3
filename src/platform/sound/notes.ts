export interface Instrument {
  /** Seconds to full strength: the longer, the softer the mallet. */
  readonly attack: number;
  /** Sine waves, each as a multiple of the pitch and a share of the strength. */
  readonly partials: readonly (readonly [ratio: number, share: number])[];
}

export const MARIMBA: Instrument = {
  attack: 0.005,
  partials: [
    [1, 0.85],
    [4, 0.15],
  ],
};

export const KALIMBA: Instrument = {
  attack: 0.007,
  partials: [
    [1, 0.82],
    [2, 0.13],
    [5.9, 0.05],
  ],
};

export const FELT_PIANO: Instrument = {
  attack: 0.025,
  partials: [
    [1, 0.66],
    [2, 0.25],
    [3, 0.09],
  ],
};

export interface Note {
  readonly instrument: Instrument;
  /** Semitones above middle C. */
  readonly pitch: number;
  /** On the audio clock, in seconds. */
  readonly start: number;
  readonly length: number;
  readonly strength: number;
}

const MIDDLE_C_HZ = 261.63;
/** Overtones above this sound like glass rather than wood. */
const BRIGHTEST_HZ = 4000;

/** The pitch of a degree of C major pentatonic, whose notes suit every chord of the music. */
export function pentatonic(degree: number): number {
  return Math.floor((degree * 12) / 5);
}

/** Plays one note, which rises from silence and returns to it so that neither end clicks. */
export function strike(output: AudioNode, note: Note): void {
  const { instrument, pitch, start, length, strength } = note;
  for (const [ratio, share] of instrument.partials) {
    const peak = start + instrument.attack;
    // Overtones die first, as they do in wood.
    const end = peak + length / ratio;
    const frequency = MIDDLE_C_HZ * 2 ** (pitch / 12) * ratio;
    if (frequency > BRIGHTEST_HZ) continue;
    const wave = new OscillatorNode(output.context, { frequency });
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(strength * share, peak)
      .exponentialRampToValueAtTime((strength * share) / 100, end)
      .linearRampToValueAtTime(0, end + 0.03);
    wave.connect(envelope).connect(output);
    wave.onended = () => {
      wave.disconnect();
      envelope.disconnect();
    };
    wave.start(start);
    wave.stop(end + 0.03);
  }
}
