import { join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, test } from 'vitest';
import { databaseForTest, serverForTest } from './support/deployment.ts';
import { linkTo } from './support/link.ts';
import { call, playerOn, solve } from './support/player.ts';
import { ENGINES } from './support/postgres.ts';

function expectUnavailable({ status, headers, body }) {
  expect([status, headers.get('retry-after')]).toEqual([503, '5']);
  expect(body.error).toMatch(/database is not available/);
}

const OUTAGE_LOG = [expect.stringMatching(/not available: \w/), 'The database is available again.'];

test('SQLite answers 503 while another program locks its file, and recovers', async () => {
  const server = await serverForTest();
  const player = playerOn(server);
  await playerOn(server).put(solve(2, 9));
  const other = new Libsql(join(server.dataFolder, 'ranking.sqlite'));
  other.exec('begin exclusive');
  expectUnavailable(await player.put(solve(3, 9)));
  expectUnavailable(await player.forget());
  other.exec('rollback');
  other.close();
  expect((await player.put(solve(4, 9))).body).toMatchObject({ rank: 2, players: 2, guesses: 4 });
  expect((await player.forget()).status).toBe(204);
  expect(server.log).toEqual(OUTAGE_LOG);
});

describe.each(ENGINES.filter((engine) => engine !== 'SQLite'))('%s', (engine) => {
  test.each(['cut', 'silence'])('after a %s it answers 503, and recovers', async (fault) => {
    const link = await linkTo(await databaseForTest(engine));
    const server = await serverForTest({ databaseUrl: link.url });
    const [early, player] = [playerOn(server), playerOn(server)];
    await early.put(solve(2, 9));

    link[fault]();
    const health = call(`${server.api}/health`);
    const replies = await Promise.all([
      player.put(solve(3, 9)),
      early.get(),
      player.forget(),
      health,
    ]);
    replies.forEach(expectUnavailable);
    expect((await fetch(server.url)).status).toBe(200);

    link.restore();
    expect((await player.put(solve(3, 9))).body).toMatchObject({ rank: 2, players: 2 });
    expect(server.log).toEqual(OUTAGE_LOG);
  });

  test('a server that starts before its database serves the app, and catches up', async () => {
    const link = await linkTo(await databaseForTest(engine));
    link.cut();
    const server = await serverForTest({ databaseUrl: link.url });
    expect((await fetch(server.url)).status).toBe(200);
    expectUnavailable(await call(`${server.api}/health`));
    link.restore();
    expect((await playerOn(server).put(solve(3, 9))).body).toMatchObject({ rank: 1 });
    expect(server.log).toEqual(OUTAGE_LOG);
  });
});
