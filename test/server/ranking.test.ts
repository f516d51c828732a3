import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deploy, serverForTest } from './support/deployment.ts';
import { call, FINAL, loss, playerOn, solve } from './support/player.ts';
import { ENGINES } from './support/postgres.ts';
import { rowsOf } from './support/stored.ts';

const NEXT_DAY = '2026-12-02';

describe.each(ENGINES)('ranking on %s', (engine) => {
  const stored = (table, { databaseUrl, instances }) =>
    rowsOf(table, { databaseUrl, dataFolder: instances[0].dataFolder });

  test('every instance is healthy from the start', async () => {
    for (const { api, log } of (await deploy(engine)).instances) {
      expect(log).toEqual([]);
      expect(await call(`${api}/health`)).toMatchObject({ status: 200, body: { status: 'ok' } });
    }
  });

  test('orders by outcome, guesses and seconds, and ties share a rank, as do all losses', async () => {
    const server = await deploy(engine);
    const plays = [
      solve(3, 50),
      solve(3, 50),
      solve(3, 51),
      { ...solve(2, 9), wrongSolves: 2 },
      loss(0, 4),
      loss(9, 2),
    ];
    const players = plays.map(() => playerOn(server));
    await Promise.all(players.map((player, index) => player.put(plays[index])));
    const replies = await Promise.all(players.map((player) => player.get()));
    expect(replies.map(({ body }) => body.rank)).toEqual([1, 1, 3, 4, 5, 5]);
    expect(replies[3].headers.get('cache-control')).toBe('no-store');
    expect(replies[3].body).toEqual({
      rank: 4,
      players: 6,
      final: false,
      late: false,
      solved: true,
      guesses: 4,
      seconds: 9,
      spread: {
        solved: [
          [3, 3],
          [4, 1],
        ],
        unsolved: 2,
      },
    });
  });

  test('ranks agree with counting, as players come and go at once', async () => {
    const server = await deploy(engine);
    const seconds = fc.oneof(
      fc.integer({ min: 1, max: 90_000 }),
      fc.constantFrom(511, 512, 513, 1024),
    );
    const entry = fc.record({
      won: fc.boolean(),
      guesses: fc.nat(3),
      seconds,
      leaves: fc.boolean(),
    });
    const send = ({ player, won, guesses, seconds }) =>
      player.put((won ? solve : loss)(guesses, seconds));
    const beats = (a, b) =>
      a.won && (b.won - a.won || a.guesses - b.guesses || a.seconds - b.seconds) < 0;
    const crowds = fc.array(entry, { maxLength: 60, size: 'max' });

    const property = fc.asyncProperty(crowds, async (entries) => {
      const all = entries.map((each) => ({ ...each, player: playerOn(server) }));
      const [going, staying] = [true, false].map((is) => all.filter(({ leaves }) => leaves === is));
      await Promise.all(going.map(send));
      await Promise.all([...staying.map(send), ...going.map(({ player }) => player.forget())]);
      const replies = await Promise.all(staying.map(({ player }) => player.get()));
      await Promise.all(staying.map(({ player }) => player.forget()));
      expect(replies.map(({ body }) => [body.rank, body.players])).toEqual(
        staying.map((one) => [
          1 + staying.filter((other) => beats(other, one)).length,
          staying.length,
        ]),
      );
    });
    await fc.assert(property, { numRuns: 8 });
    expect(await stored('tally', server)).toEqual([]);
    expect(server.instances.flatMap(({ log }) => log)).toEqual([]);
  });

  test('the first result stands, even among many sent at once', async () => {
    const server = await deploy(engine);
    const player = playerOn(server);
    const replies = await Promise.all(
      Array.from({ length: 20 }, (_, index) => player.put(solve(5, 10 + index))),
    );
    replies.push(await player.put(solve(1, 5)), await player.get());
    expect(replies[0].body).toMatchObject({ rank: 1, players: 1, guesses: 5 });
    for (const reply of replies)
      expect(reply).toMatchObject({ status: 200, body: replies[0].body });
  });

  test('days are ranked apart, and one with no result is not found', async () => {
    const server = await deploy(engine);
    const [first, second] = [playerOn(server), playerOn(server)];
    await first.put(solve(2, 20));
    expect((await second.put(loss(2, 20), NEXT_DAY)).body).toMatchObject({ rank: 1, players: 1 });
    expect(await second.get()).toMatchObject({
      status: 404,
      body: { error: expect.stringMatching(/no result/) },
    });
  });

  test('a day is final from 12:00 UTC on the next date, and a late result changes nothing', async () => {
    const server = await deploy(engine);
    const [early, late] = [playerOn(server), playerOn(server)];
    server.clock.time = FINAL - 1;
    expect((await early.put(solve(4, 30))).body).toMatchObject({ final: false, late: false });

    server.clock.time = FINAL;
    const before = await stored('tally', server);
    expect((await late.put(solve(4, 29))).body).toMatchObject({
      rank: 1,
      players: 2,
      final: true,
      late: true,
      spread: { solved: [[4, 2]], unsolved: 0 },
    });
    expect((await late.put(loss(1, 9))).body).toMatchObject({ rank: 2, players: 2, late: true });
    expect((await late.get()).status).toBe(404);
    expect(await stored('tally', server)).toEqual(before);

    const standing = { rank: 1, players: 1, final: true, late: false, guesses: 4 };
    expect((await early.get()).body).toMatchObject(standing);
    expect((await early.put(solve(1, 5))).body).toMatchObject(standing);
  });

  test('losses still tie once their day is final, and after a restart', async () => {
    const server = await deploy(engine);
    const plays = [solve(9, 90), loss(0, 1), loss(7, 60), loss(7, 61)];
    const players = plays.map(() => playerOn(server));
    await Promise.all(players.map((player, index) => player.put(plays[index])));
    const ranks = () => Promise.all(players.map(async (player) => (await player.get()).body.rank));
    expect(await ranks()).toEqual([1, 2, 2, 2]);
    server.clock.time = FINAL;
    expect(await ranks()).toEqual([1, 2, 2, 2]);
    await server.instances[0].pause();
    const {
      databaseUrl,
      instances: [{ dataFolder }],
    } = server;
    server.instances.fill(await serverForTest({ databaseUrl, dataFolder, now: () => FINAL }));
    expect(await ranks()).toEqual([1, 2, 2, 2]);
    expect((await playerOn(server).put(loss(9, 99))).body).toMatchObject({ rank: 2, late: true });
  });

  test('a late result on a day that nobody played is first of one', async () => {
    const server = await deploy(engine);
    server.clock.time = FINAL;
    const { body } = await playerOn(server).put(loss(3, 20));
    expect(body).toMatchObject({ rank: 1, players: 1, late: true, spread: { unsolved: 1 } });
  });

  test('deleting a player moves the ranks of an open day, but not of a final one', async () => {
    const server = await deploy(engine);
    const [leaver, stayer] = [playerOn(server), playerOn(server)];
    await Promise.all([leaver.put(solve(1, 9)), leaver.put(loss(1, 9), NEXT_DAY)]);
    await Promise.all([stayer.put(solve(2, 9)), stayer.put(loss(2, 9), NEXT_DAY)]);
    server.clock.time = FINAL;

    expect([(await leaver.forget()).status, (await leaver.forget()).status]).toEqual([204, 204]);
    expect([(await leaver.get()).status, (await leaver.get(NEXT_DAY)).status]).toEqual([404, 404]);
    expect((await stayer.get()).body).toMatchObject({ rank: 2, players: 2 });
    expect((await stayer.get(NEXT_DAY)).body).toMatchObject({ rank: 1, players: 1 });
    expect(await stored('results', server)).toHaveLength(2);
  });

  test('stores neither the id nor the letters', async () => {
    const server = await deploy(engine);
    const player = playerOn(server, crypto.randomUUID());
    await player.put(solve(6, 40));
    const rows = await stored('results', server);
    expect(rows).toEqual([
      {
        player: expect.any(String),
        day: '2026-12-01',
        game: 'daily',
        language: 'en',
        solved: 1,
        guesses: 6,
        seconds: 40,
      },
    ]);
    expect(rows[0].player).not.toContain(player.id);
  });
});
