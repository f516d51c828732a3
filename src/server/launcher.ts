// npm passes a signal only to its shell, and some shells then die and leave the server running.
import { existsSync, readFileSync } from 'node:fs';

const CHECK_EVERY_MS = 250;

/** A process's name and group, on systems that tell. */
function describe(pid: number): { name?: string; group?: string } {
  const file = `/proc/${pid}/stat`;
  const stat = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return /\((?<name>.*)\) \S+ \d+ (?<group>\d+)/.exec(stat)?.groups ?? {};
}

/** Whether the shell died while Node was still starting, so that another process took us over. */
function wasAdoptedBy(parent: number): boolean {
  const { name, group } = describe(parent);
  if (name === undefined) return false;
  // In a container, npm may itself be the first process.
  const isInit = parent === 1 && !/^(npm|node|pnpm|yarn|bun)/.test(name);
  return isInit || group !== describe(process.pid).group;
}

/** If npm ran this command, sends it the SIGTERM that npm's shell did not pass on. */
export function stopWithNpm(): void {
  if (!/^\W?inkling\W?$|dist-server\/cli\.js$/.test(process.env.npm_lifecycle_script ?? '')) return;
  const stop = (): void => void process.kill(process.pid, 'SIGTERM');
  const parent = process.ppid;
  if (wasAdoptedBy(parent)) stop();
  setInterval(() => {
    if (process.ppid !== parent) stop();
  }, CHECK_EVERY_MS).unref();
}
