import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { NOON } from './player.ts';

const BUILT = fileURLToPath(new URL('../../../dist-server/cli.js', import.meta.url));
const CLOCK = new URL(`clock.mjs?time=${NOON}`, import.meta.url).href;

/** Runs the `inkling` command as a process, with none of the developer's own settings. */
export function runCommand(args, { env = {}, cwd, program = [process.execPath, BUILT] } = {}) {
  const [command, ...first] = program;
  const child = spawn(command, [...first, ...args], {
    cwd,
    env: { PATH: process.env.PATH, NODE_OPTIONS: `--import=${CLOCK}`, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  return { child, ended, output: () => output };
}

/** Runs the command on a free loopback port, and waits until it gives its address. */
export async function spawnServer(args, options) {
  const { child, ended, output } = runCommand(['--port', '0', ...args], options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /is at (\S+)\n/.exec(output())?.[1];
      if (address) resolve(address);
    });
    ended.then(() => reject(new Error(`The server ended: ${output()}`)), reject);
  });
  return {
    url,
    api: `${url}api/v1`,
    pid: child.pid,
    output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
