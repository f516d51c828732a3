import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { seededRandom } from '../../src/core/random.ts';
import { openDatabase } from '../../src/server/store/database.ts';
import { addToTally, merged, type Score, tallyRows } from '../../src/server/store/tally.ts';
import { spawnServer } from '../server/support/command.ts';
import { DAY, loss, solve } from '../server/support/player.ts';
import { createDatabase, ENGINES } from '../server/support/postgres.ts';
import { removeFolder, temporaryFolder } from '../server/support/server.ts';

const STORED = 1_000_000;
const REQUESTS = 20_000;
const MOST_MS = 20_000;
const ROWS_PER_INSERT = 2000;

const random = seededRandom('ranking');
const idOf = (index: number): string => index.toString(16).padStart(32, '0');

/** Most take a minute or two. One in five comes back at any time of day, which swells the tally. */
function randomScore(): Score {
  const seconds = random() < 0.2 ? random() * 86_400 : 15 * 25 ** ((random() + random()) / 2);
  const guesses = Math.floor(2 + 9 * (random() + random()));
  return { solved: random() < 0.9, guesses, seconds: 5 + Math.floor(seconds) };
}

/** Writes the day straight into the tables, as a million requests would take too long. */
async function fill(dataFolder: string, databaseUrl: string | undefined): Promise<void> {
  const results = Array.from({ length: STORED }, (_, index) => ({
    player: createHash('sha256').update(idOf(index)).digest('base64url'),
    score: randomScore(),
  }));
  const counts = merged(results.flatMap(({ score }) => tallyRows(DAY, score, 1)));
  // In key order, or each insert would rewrite pages all over the file.
  results.sort((a, b) => (a.player < b.player ? -1 : 1));

  const database = await openDatabase({ dataFolder, databaseUrl }, console.error);
  await database.use(async (db) => {
    for (let start = 0; start < STORED; start += ROWS_PER_INSERT) {
      const rows = results
        .slice(start, start + ROWS_PER_INSERT)
        .map(({ player, score }) => ({ player, day: DAY, ...score, solved: Number(score.solved) }));
      await db.insertInto('results').values(rows).execute();
    }
    while (counts.length > 0) await addToTally(db, counts.splice(-ROWS_PER_INSERT));
  });
  await database.close();
}

/** Uses `node:http`, since `fetch` would take as much of the machine as the server does. */
function send(api: string, agent: Agent, id: string, play?: object): Promise<void> {
  const headers = { authorization: `Bearer ${id}` };
  const options = { agent, headers, method: play ? 'PUT' : 'GET' };
  return new Promise((resolve, reject) => {
    request(`${api}/days/${DAY}/result`, options, async (response) => {
      const body = Buffer.concat(await response.toArray()).toString();
      if (response.statusCode === 200 && JSON.parse(body).players >= STORED) resolve();
      else reject(new Error(`The server answered ${response.statusCode}: ${body}`));
    })
      .on('error', reject)
      .end(play && JSON.stringify(play));
  });
}

async function load(clients: number, task: (agent: Agent, index: number) => Promise<void>) {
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

function peakMemory(pid: number): string {
  const file = `/proc/${pid}/status`;
  const peak = existsSync(file) && /VmHWM:\s*(\d+) kB/.exec(readFileSync(file, 'utf8'))?.[1];
  return peak ? `${((Number(peak) * 1024) / 1e6).toFixed(0)} MB` : 'measured only on Linux';
}

async function measure(folder: string, databaseUrl: string | undefined): Promise<void> {
  const env = { DATABASE_URL: databaseUrl, INKLING_RATE_LIMIT: '1000000' };
  const server = await spawnServer(['--data', folder], { env });
  try {
    const submissions = await load(32, (agent, index) => {
      const { solved, guesses, seconds } = randomScore();
      const play = (solved ? solve : loss)(guesses, seconds);
      return send(server.api, agent, idOf(STORED + index), play);
    });
    console.log(`  Submissions, 32 at once: ${submissions} (target: 500 a second)`);
    const lookUps = await load(8, (agent) =>
      send(server.api, agent, idOf(Math.floor(random() * STORED))),
    );
    console.log(`  Rank look-ups, 8 at once: ${lookUps} (target: p95 under 20 ms)`);
    console.log(`  The server's peak memory: ${peakMemory(server.pid)} (target: under 200 MB)`);
  } finally {
    await server.stop();
  }
}

export async function run(): Promise<void> {
  if (!existsSync('dist-server/cli.js')) throw new Error('There is no build. Run: npm run build');
  for (const engine of ENGINES) {
    console.log(`Ranking on ${engine}, with ${STORED.toLocaleString('en')} results in the day`);
    const [folder, database] = [await temporaryFolder(), await createDatabase(engine)];
    try {
      await fill(folder, database.url);
      await measure(folder, database.url);
    } finally {
      await Promise.all([removeFolder(folder), database.drop()]);
    }
  }
}
