import { expect } from 'chai';
import { seededRandom } from '../../src/core/random.ts';
import { Channel } from '../../src/platform/sound/channel.ts';
import { playCue } from '../../src/platform/sound/cues.ts';
import { Mixer } from '../../src/platform/sound/mixer.ts';
import { Music } from '../../src/platform/sound/music.ts';
import { pentatonic } from '../../src/platform/sound/notes.ts';

const CUES = ['hit', 'miss', 'step', 'found', 'bonus', 'refused', 'win', 'loss'];
const RATE = 24_000;

/** Calls `begin` with the speakers and a way to act at a later time, and gives the samples. */
async function render(seconds, begin) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  const at = (time, action) =>
    context
      .suspend(time)
      .then(action)
      .then(() => context.resume());
  begin(context.destination, at);
  return (await context.startRendering()).getChannelData(0);
}

function renderMusic(seconds, seed, topUps) {
  return render(seconds, (output, at) => {
    const music = new Music(output, seededRandom(seed));
    music.scheduleAhead(topUps ? 3 : seconds);
    for (const time of topUps ?? []) at(time, () => music.scheduleAhead(3));
  });
}

const everySecond = (until) => Array.from({ length: until - 1 }, (_, index) => index + 1);
const part = (samples, from, to) => samples.subarray(from * RATE, to * RATE);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const rms = (samples) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);

/** The fourth difference all but removes soft tones, and magnifies a jump threefold. */
function sharpness(samples) {
  let most = 0;
  for (let i = 4; i < samples.length; i++) {
    const outer = samples[i] + samples[i - 4] - 4 * (samples[i - 1] + samples[i - 3]);
    most = Math.max(most, Math.abs(outer + 6 * samples[i - 2]));
  }
  return most;
}

async function stepHertz(step) {
  const samples = part(await render(0.3, (out) => playCue(out, 'step', 0, step)), 0.1, 0.3);
  return samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length / 0.2;
}

describe('cues', () => {
  for (const cue of CUES) {
    it(`${cue} is audible, starts softly and dies away to silence`, async () => {
      const samples = await render(2.5, (output) => playCue(output, cue, 0.1));
      expect(peak(samples)).to.be.within(0.1, 0.5);
      expect(rms(part(samples, 0.1, 0.15))).to.be.above(0.03);
      expect(peak(part(samples, 0, 0.1005))).to.be.below(0.025);
      expect(sharpness(samples)).to.be.below(0.015);
      const end = samples.findLastIndex((sample) => sample !== 0) / RATE;
      expect(end).to.be.below(2.3);
      expect(peak(part(samples, end - 0.003, end))).to.be.below(0.0005);
    });
  }

  it('keep to the five notes of the key', () => {
    expect([-1, 0, 1, 2, 3, 4, 5, 6].map(pentatonic)).to.eql([-3, 0, 2, 4, 7, 9, 12, 14]);
  });

  it('rise in pitch with each step, and hold a stray step in range', async () => {
    const hertz = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(stepHertz));
    hertz.slice(1).forEach((higher, index) => expect(higher).to.be.above(hertz[index] * 1.08));
    const strays = await Promise.all([-1, NaN, 99].map(stepHertz));
    expect(strays).to.eql([hertz[0], hertz[0], hertz[7]]);
  });

  for (const apart of [0, 0.016, 0.05]) {
    it(`do not clip all together, ${apart} s apart, over music at full volume`, async () => {
      const samples = await render(5, (output) => {
        new Music(output, seededRandom(apart)).scheduleAhead(5);
        CUES.forEach((cue, index) => playCue(output, cue, 2 + index * apart));
      });
      expect(peak(samples)).to.be.within(0.3, 0.99);
    });
  }

  it('do not clip under a key that is held down', async () => {
    for (const cue of CUES) {
      const samples = await render(1, ({ context }, at) => {
        const mixer = new Mixer(context);
        mixer.setLevels(1, 0);
        for (let press = 1; press < 30; press++) at(press / 30, () => mixer.play(cue, 0));
      });
      expect(peak(samples), cue).to.be.within(0.1, 0.99);
    }
  });
});

describe('music', () => {
  it('stays quiet, with no gap or click, across bars and phrases for two minutes', async () => {
    const samples = await renderMusic(120, 'long', everySecond(120));
    expect(peak(samples)).to.be.within(0.04, 0.2);
    expect(sharpness(samples)).to.be.below(0.003);
    for (let time = 0.25; time < 120; time += 0.25) {
      expect(rms(part(samples, time, time + 0.25)), `at ${time} s`).to.be.above(0.002);
    }
  });

  it('has no seam where the timer tops it up, and differs each time', async () => {
    const whole = await renderMusic(12, 'a');
    const apartFromWhole = (samples) => peak(samples.map((x, index) => x - whole[index]));
    expect(apartFromWhole(await renderMusic(12, 'a', everySecond(12)))).to.be.below(0.0001);
    expect(apartFromWhole(await renderMusic(12, 'b'))).to.be.above(0.02);
  });

  it('carries on gently after a stalled timer', async () => {
    const samples = await renderMusic(22, 'stall', [20]);
    expect(peak(part(samples, 20, 22))).to.be.within(0.01, 0.15);
    expect(sharpness(samples)).to.be.below(0.003);
  });

  it('fades in and out', async () => {
    const samples = await render(4, ({ context }, at) => {
      const mixer = new Mixer(context);
      mixer.setLevels(1, 1);
      at(2.5, () => mixer.setLevels(1, 0));
    });
    expect(peak(part(samples, 0, 0.15))).to.be.below(0.02);
    expect(peak(part(samples, 1, 2.5))).to.be.above(0.025);
    expect(peak(part(samples, 2.55, 2.6))).to.be.above(0.002);
    expect(peak(part(samples, 3.5, 4))).to.be.below(0.0002);
  });
});

describe('a channel', () => {
  it('glides to a new level', async () => {
    const samples = await render(1, ({ context }, at) => {
      const channel = new Channel(context, 1);
      const steady = new ConstantSourceNode(context);
      steady.connect(channel.input);
      steady.start();
      at(0.5, () => channel.fadeTo(0.5, 0.1));
    });
    expect(samples[0]).to.equal(1);
    expect(samples.at(-1)).to.be.closeTo(0.25, 0.001);
    expect(sharpness(samples)).to.be.below(0.01);
  });
});
