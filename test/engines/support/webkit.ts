import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Driver, Engine } from './driver.ts';
import { PROGRAMS } from './programs.ts';

const ENTER = '\uE007';
const CONTROL = '\uE009';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function makeHome() {
  const home = mkdtempSync(join(tmpdir(), 'inkling-webkit-'));
  const folder = join(home, '.config/gtk-3.0');
  mkdirSync(folder, { recursive: true });
  // As it comes, the toolbar keeps the window wider than a phone.
  writeFileSync(join(folder, 'gtk.css'), 'button, entry { min-width: 0; padding: 0; margin: 0; }');
  return home;
}

/** Sends one WebDriver command. */
async function send(method, url, body?) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message} (${url})`);
  return value;
}

/** Starts WebKitGTK's driver on a screen of its own. Its MiniBrowser calls no one by itself. */
export async function startWebKit(): Promise<Engine> {
  const home = makeHome();
  const children = [];
  const run = (program, args, env = {}) => {
    // A bare environment keeps the browser off the user's desktop, proxy and files.
    const { PATH, TZ } = process.env;
    const options = { env: { PATH, TZ, HOME: home, LANG: 'C.UTF-8', ...env } };
    children.unshift(
      spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'ignore'] }),
    );
    return children[0];
  };
  const running = () => children.filter((child) => child.exitCode === null && !child.signalCode);
  // Each child leads a process group, which holds the browser's own processes too.
  const kill = () => running().forEach((child) => process.kill(-child.pid));
  process.once('exit', kill);

  const screen = run(
    PROGRAMS.xvfb,
    '-displayfd 1 -nolisten tcp -noreset -screen 0 1600x1200x24'.split(' '),
  );
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  run(PROGRAMS['webkit2gtk-driver'], ['--host=127.0.0.1', `--port=${port}`], {
    DISPLAY: `:${parseInt(display)}`,
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  }).stdout.resume();
  const url = `http://127.0.0.1:${port}`;
  await expect(() => send('GET', `${url}/status`)).toPass({ timeout: 30_000 });

  return {
    newDriver: () => newDriver(url),
    async close() {
      const exits = running().map((child) => once(child, 'exit'));
      kill();
      await Promise.all(exits);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function newDriver(url): Promise<Driver> {
  const { sessionId } = await send('POST', `${url}/session`, { capabilities: {} });
  const session = `${url}/session/${sessionId}`;
  const post = (path, body) => send('POST', `${session}/${path}`, body);
  const act = (type, actions) => post('actions', { actions: [{ type, id: type, actions }] });
  const evaluate = (script, arg = null) =>
    post('execute/sync', { script: `return (${script})(arguments[0])`, args: [arg] });
  return {
    goto: (address) => post('url', { url: address }),
    evaluate,
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    shortcut: (key) =>
      act('key', [
        ...[CONTROL, key].map((value) => ({ type: 'keyDown', value })),
        ...[key, CONTROL].map((value) => ({ type: 'keyUp', value })),
      ]),
    drag(points) {
      const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', ...point }));
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      return act('pointer', [first, down, ...rest, up]);
    },
    async chooseFile(selector, path) {
      const [id] = Object.values(await post('element', { using: 'css selector', value: selector }));
      await post(`element/${id}/value`, { text: path });
    },
    async resize(width, height) {
      const bars = await evaluate(() => outerHeight - innerHeight);
      await post('window/rect', { width, height: height + bars });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session),
  };
}
