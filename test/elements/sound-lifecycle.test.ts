import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { Sound } from '../../src/platform/sound/index.ts';
import { canVibrate } from '../../src/platform/sound/vibration.ts';

const { AudioContext, OscillatorNode, setTimeout, setInterval, clearInterval } = window;
const OFF = { effects: 0, music: 0, vibration: false };
const gesture = () => sendKeys({ press: 'a' });
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const painted = () => new Promise(requestAnimationFrame).then(() => pause(0));

async function until(isTrue) {
  for (let tries = 0; tries < 300 && !isTrue(); tries++) await pause(10);
  expect(isTrue(), String(isTrue)).to.equal(true);
}

describe('Sound', () => {
  let sound, contexts, waves, buzzes, intervals, undo;

  function replace(owner, key, value) {
    const before = Object.getOwnPropertyDescriptor(owner, key);
    Object.defineProperty(owner, key, { value, configurable: true });
    undo.unshift(() => (before ? Object.defineProperty(owner, key, before) : delete owner[key]));
  }

  function setHidden(hidden) {
    replace(document, 'hidden', hidden);
    document.dispatchEvent(new Event('visibilitychange'));
  }

  async function start(levels) {
    sound.configure({ ...OFF, ...levels });
    await gesture();
    await until(() => contexts[0]?.state === 'running');
    await painted();
    return contexts[0];
  }

  beforeEach(() => {
    [contexts, waves, buzzes, undo, intervals] = [[], [], [], [], new Set()];
    const recorded = (Class, made) =>
      new Proxy(Class, { construct: (_, args) => made[made.push(new Class(...args)) - 1] });
    replace(window, 'AudioContext', recorded(AudioContext, contexts));
    replace(window, 'OscillatorNode', recorded(OscillatorNode, waves));
    replace(window, 'setInterval', (...args) => {
      const timer = setInterval(...args);
      intervals.add(timer);
      return timer;
    });
    replace(window, 'clearInterval', (timer) => intervals.delete(timer) && clearInterval(timer));
    // The page's own activation cannot be reset between tests.
    replace(navigator, 'userActivation', undefined);
    replace(navigator, 'maxTouchPoints', 5);
    replace(navigator, 'vibrate', (pattern) => buzzes.push(pattern));
    sound = new Sound();
  });

  afterEach(async () => {
    sound.configure(OFF);
    await painted();
    for (const restore of undo) restore();
    await Promise.allSettled(contexts.map((context) => context.close()));
  });

  it('does nothing before a real gesture', async () => {
    sound.configure({ effects: 1, music: 1, vibration: true });
    document.body.click();
    sound.play('hit');
    await painted();
    expect([contexts, buzzes]).to.eql([[], []]);
  });

  it('makes no context while both levels are 0, or are not levels at all', async () => {
    for (const levels of [OFF, { ...OFF, effects: NaN, music: -1 }]) {
      sound.configure(levels);
      await gesture();
      sound.play('hit');
      await painted();
    }
    expect(contexts).to.eql([]);
  });

  it('counts a gesture made before it loaded, and works only after the paint', async () => {
    await gesture();
    replace(navigator, 'userActivation', { hasBeenActive: true });
    replace(navigator, 'audioSession', { type: 'auto' });
    sound = new Sound();
    sound.configure({ ...OFF, effects: 1 });
    sound.play('hit');
    await new Promise(requestAnimationFrame);
    expect([contexts, waves]).to.eql([[], []]);
    await until(() => contexts.length === 1);
    expect(navigator.audioSession.type).to.equal('ambient');
  });

  it('plays copies of a cue as one, and releases its nodes', async () => {
    await start({ effects: 1 });
    for (let count = 0; count < 5; count++) sound.play('step', count);
    expect(waves).to.eql([]);
    await painted();
    expect(waves).to.have.length(2);
    let released = 0;
    for (const wave of waves) wave.disconnect = () => released++;
    await until(() => released === 2);
  });

  it('runs its timer only while music plays, and suspends when muted', async () => {
    const context = await start({ effects: 1 });
    expect(intervals.size).to.equal(0);
    sound.configure({ ...OFF, music: 0.5 });
    await until(() => intervals.size === 1 && waves.length > 0);
    sound.configure(OFF);
    await until(() => intervals.size === 0 && context.state === 'suspended');
  });

  it('is silent and still while hidden, and brings the music back', async () => {
    const context = await start({ effects: 1, music: 1, vibration: true });
    setHidden(true);
    expect(intervals.size).to.equal(0);
    waves.length = 0;
    sound.play('win');
    await until(() => context.state === 'suspended');
    expect([waves, buzzes]).to.eql([[], []]);
    setHidden(false);
    await until(() => context.state === 'running' && intervals.size === 1);
  });

  it('suspends when idle, and wakes for the next cue', async () => {
    replace(window, 'setTimeout', (action, ms = 0) => setTimeout(action, ms / 100));
    const context = await start({ effects: 1 });
    await until(() => context.state === 'suspended');
    sound.play('hit');
    await until(() => waves.length > 0);
  });

  it('resumes from "interrupted" inside a gesture, and drops a stale cue', async () => {
    const context = await start({ effects: 1 });
    await context.suspend();
    replace(context, 'state', 'interrupted');
    // As in Safari, which refuses outside a gesture.
    replace(context, 'resume', async () => {
      if (window.event?.type !== 'keydown') throw new Error('Not allowed.');
      delete context.state;
      await AudioContext.prototype.resume.call(context);
    });
    sound.play('win');
    await pause(550);
    await gesture();
    await until(() => context.state === 'running');
    await painted();
    expect(waves).to.eql([]);
  });

  it('replaces a context that the browser closed', async () => {
    await (await start({ music: 1 })).close();
    await until(() => intervals.size === 0);
    await gesture();
    await until(() => contexts[1]?.state === 'running' && intervals.size === 1);
  });

  it('vibrates, even with sound off, where it is switched on and possible', async () => {
    await gesture();
    sound.play('hit');
    expect(buzzes).to.eql([]);
    sound.configure({ ...OFF, vibration: true });
    sound.play('hit');
    sound.play('win');
    expect(buzzes.map((pattern) => pattern.length)).to.eql([1, 5]);
    replace(navigator, 'maxTouchPoints', 0);
    expect(canVibrate()).to.equal(false);
    replace(navigator, 'maxTouchPoints', 5);
    replace(navigator, 'vibrate', undefined);
    expect(canVibrate()).to.equal(false);
  });

  function Broken() {
    throw new Error('No audio device.');
  }

  for (const [name, fault, value] of [
    ['AudioContext', 'is missing', undefined],
    ['AudioContext', 'throws', Broken],
    ['OscillatorNode', 'throws', Broken],
  ]) {
    it(`carries on when ${name} ${fault}`, async () => {
      const errors = [];
      const record = (event) => errors.push(event);
      for (const type of ['error', 'unhandledrejection']) {
        addEventListener(type, record);
        undo.push(() => removeEventListener(type, record));
      }
      replace(window, name, value);
      sound.configure({ effects: 1, music: 1, vibration: true });
      await gesture();
      sound.play('win');
      await pause(100);
      expect(errors).to.eql([]);
      expect(buzzes).to.have.length(1);
    });
  }
});
