import { existsSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { loadavg } from 'node:os';
import { spawnServer } from '../server/support/command.ts';
import { createDatabase, ENGINES } from '../server/support/postgres.ts';
import { removeFolder, temporaryFolder } from '../server/support/server.ts';

const REQUESTS = 20_000;
const MOST_MS = 20_000;

export const idOf = (index: number): string => index.toString(16).padStart(32, '0');

/** Uses `node:http`, since `fetch` would take as much of the machine as the server does. */
export function send(url: string, agent: Agent, id: string, isRight, play?: object): Promise<void> {
  const headers = { authorization: `Bearer ${id}` };
  const options = { agent, headers, method: play ? 'PUT' : 'GET' };
  return new Promise((resolve, reject) => {
    request(url, options, async (response) => {
      const body = Buffer.concat(await response.toArray()).toString();
      if (response.statusCode === 200 && isRight(JSON.parse(body))) resolve();
      else reject(new Error(`The server answered ${response.statusCode}: ${body}`));
    })
      .on('error', reject)
      .end(play && JSON.stringify(play));
  });
}

export async function load(clients: number, task: (agent: Agent, index: number) => Promise<void>) {
  const agent = new Agent({ keepAlive: true });
  const times: number[] = [];
  const start = performance.now();
  let next = 0;
  const client = async () => {
    while (next < REQUESTS && performance.now() - start < MOST_MS) {
      const sent = performance.now();
      await task(agent, next++);
      times.push(performance.now() - sent);
    }
  };
  await Promise.all(Array.from({ length: clients }, client)).finally(() => agent.destroy());
  const rate = (1000 * times.length) / (performance.now() - start);
  const p95 = times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)];
  return `${rate.toFixed(0)} a second, p95 ${p95.toFixed(1)} ms`;
}

export function peakMemory(pid: number): string {
  const file = `/proc/${pid}/status`;
  const peak = existsSync(file) && /VmHWM:\s*(\d+) kB/.exec(readFileSync(file, 'utf8'))?.[1];
  return peak ? `${((Number(peak) * 1024) / 1e6).toFixed(0)} MB` : 'measured only on Linux';
}

export async function withServer(folder: string, databaseUrl: string | undefined, measure) {
  const env = { DATABASE_URL: databaseUrl, INKLING_RATE_LIMIT: '1000000' };
  const server = await spawnServer(['--data', folder], { env });
  try {
    await measure(server);
    console.log(`  The machine's load average: ${loadavg()[0].toFixed(1)}`);
  } finally {
    await server.stop();
  }
}

export async function onEachEngine(title: string, measure): Promise<void> {
  if (!existsSync('dist-server/cli.js')) throw new Error('There is no build. Run: npm run build');
  for (const engine of ENGINES) {
    console.log(`${title}, on ${engine}`);
    const [folder, database] = [await temporaryFolder(), await createDatabase(engine)];
    try {
      await measure(folder, database.url);
    } finally {
      await Promise.all([removeFolder(folder), database.drop()]);
    }
  }
}
