import { describe, expect, test } from 'vitest';
import { databaseForTest, deploy, folderForTest, serverForTest } from './support/deployment.ts';
import { leagueOf, memberOn } from './support/member.ts';
import { NOON, playerOn, solve } from './support/player.ts';
import { ENGINES } from './support/postgres.ts';
import { rowsOf } from './support/stored.ts';
import { record, storeOn } from './support/sync.ts';

const DAY_MS = 86_400_000;

describe.each(ENGINES)('sync on %s', (engine) => {
  const locate = async () => ({
    dataFolder: await folderForTest(),
    databaseUrl: await databaseForTest(engine),
  });

  test('gives what is new in order, and keeps only a record’s latest version', async () => {
    const deployment = await deploy(engine);
    const store = storeOn(deployment);
    expect((await store.read()).body).toEqual({ records: [], cursor: 0, left: 0, checksum: 0 });
    const first = (await store.write(0, [record(1), record(2)])).body;
    const second = (await store.write(first.checksum, [record(1, 'BBBB')])).body;
    expect(second.checksum).toBe(first.versions[1] ^ second.versions[0]);

    expect((await store.read()).body.records).toMatchObject([record(2), record(1, 'BBBB')]);
    expect((await store.read(first.cursor)).body.records).toMatchObject([record(1, 'BBBB')]);
    expect((await store.read(second.cursor)).body).toEqual({
      records: [],
      cursor: 3,
      left: 0,
      checksum: second.checksum,
    });
    expect((await storeOn(deployment).read()).body.records).toEqual([]);
  });

  test('takes one of several writes against the same version', async () => {
    const store = storeOn(await deploy(engine));
    const answers = await Promise.all([1, 2, 3, 4].map((name) => store.write(0, [record(name)])));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect((await store.read()).body.records).toHaveLength(1);
  });

  test('pages by count and by size, and a closed store is emptied and stays shut', async () => {
    const location = await locate();
    const store = storeOn(await serverForTest(location));
    let checksum = 0;
    const many = (from) => Array.from({ length: 500 }, (_, index) => record(from + index));
    for (const records of [many(0), many(500), [record(1000, 'A'.repeat(2e6)), record(1001)]]) {
      ({ checksum } = (await store.write(checksum, records)).body);
    }
    expect((await store.read()).body).toMatchObject({ cursor: 500, left: 502 });
    expect((await store.read(1000)).body).toMatchObject({ cursor: 1001, left: 1 });

    expect((await store.close(record(0))).body).toEqual({ closed: true });
    for (const answer of [
      await store.read(),
      await store.write(0, [record(1)]),
      await store.close(record(9)),
    ]) {
      expect(answer).toMatchObject({ status: 410, body: { farewell: record(0) } });
    }
    expect(await rowsOf('sync_records', location)).toEqual([]);
  });

  test('limits a store, the total and new stores, and stores no part of a refused write', async () => {
    const server = await serverForTest({
      ...(await locate()),
      syncStoreMb: 1,
      syncTotalMb: 2,
      syncNewStores: 3,
    });
    const [a, b, c, d] = [1, 2, 3, 4].map(() => storeOn(server));
    const large = (name) => record(name, 'A'.repeat(900_000));
    const { checksum } = (await a.write(0, [large(1)])).body;
    expect(await a.write(checksum, [record(2), large(3)])).toMatchObject({
      status: 507,
      body: { code: 'store-full' },
    });
    expect((await a.read()).body.records).toHaveLength(1);
    expect((await b.write(0, [large(1)])).status).toBe(200);
    expect(await c.write(0, [large(1)])).toMatchObject({
      status: 507,
      body: { code: 'server-full' },
    });
    expect(await d.write(0, [record(1)])).toMatchObject({
      status: 429,
      body: { code: 'too-many-stores' },
    });
    // An edit takes no more room.
    expect((await a.write(checksum, [large(1)])).status).toBe(200);
  });

  test('expires a store that nobody has read for over a year', async () => {
    const location = await locate();
    const on = (days) => serverForTest({ ...location, now: () => NOON + days * DAY_MS });
    const [idle, used] = ['i', 'u'].map((letter) => letter.repeat(32));
    let server = await on(0);
    for (const id of [idle, used]) await storeOn(server, id).write(0, [record(1)]);
    await server.stop();
    server = await on(366);
    await storeOn(server, used).read();
    await server.stop();
    expect(await rowsOf('sync_stores', location)).toHaveLength(2);
    server = await on(367);
    await expect.poll(() => rowsOf('sync_stores', location)).toHaveLength(1);
    expect((await storeOn(server, idle).read()).body.records).toEqual([]);
    expect((await storeOn(server, used).read()).body.records).toHaveLength(1);
  });

  test('a person who had two ids counts once in the ranking', async () => {
    const deployment = await deploy(engine);
    const [kept, second, third] = [1, 2, 3].map(() => playerOn(deployment));
    await second.put(solve(3, 40));
    await third.put(solve(5, 40));
    for (const former of [second, second, third]) {
      expect((await storeOn(deployment, kept.id).join(former.id)).body).toEqual({ joined: true });
    }
    expect((await kept.get()).body).toMatchObject({ guesses: 3, players: 1 });
    expect((await third.get()).status).toBe(404);
    expect((await storeOn(deployment, kept.id).join(kept.id)).status).toBe(400);
  });

  test('and keeps their leagues and points, with one seat in each', async () => {
    const deployment = await deploy(engine);
    const [family, phone, tablet] = await leagueOf(deployment, 'Phone', 'Tablet');
    const work = (await phone.create('Otter', 'Work')).body;
    await memberOn(deployment).join(work.code, 'Badger');
    for (const game of ['hangman', 'daily']) await phone.send(game, ['#']);
    await tablet.send('hangman', [...'staue']);
    await storeOn(deployment, tablet.id).join(phone.id);

    expect(await phone.leagues()).toEqual([]);
    const you = { isFounder: true, today: { points: 5 } };
    expect((await tablet.table(family)).members).toMatchObject([{ name: 'Phone', ...you }]);
    expect((await tablet.table(work)).members).toMatchObject([you, { name: 'Badger' }]);
    deployment.clock.time += 7 * DAY_MS;
    expect((await tablet.table(work, '2026-12-08')).winners).toMatchObject([{ points: 5 }]);
  });
});

test('bad requests are refused by name', async () => {
  const server = await serverForTest();
  const store = storeOn(server);
  const tooMany = Array.from({ length: 501 }, (_, index) => record(index));
  for (const [answer, status, cause] of [
    [await store.read(-1), 400, /whole number/],
    [await store.read(2 ** 31), 400, /whole number/],
    [await store.write('0', [record(1)]), 400, /checksum/],
    [await store.write(0, []), 400, /1 to 500/],
    [await store.write(0, tooMany), 400, /1 to 500/],
    [await store.write(0, [record(1), record(1)]), 400, /different names/],
    [await store.write(0, [{ name: 'rounds/a', data: 'AAAA' }]), 400, /hexadecimal/],
    [await store.write(0, [record(1, 'a word')]), 400, /Base64/],
    [await store.close(undefined), 400, /farewell/],
    [await storeOn(server, 'short').read(), 401, /Bearer/],
    [await store.write(0, [record(1, 'A'.repeat(11e6))]), 413, /larger/],
  ]) {
    expect(answer).toMatchObject({ status, body: { error: expect.stringMatching(cause) } });
  }
});

test('a host can turn sync off, and the page then says so', async () => {
  const [on, off] = [await serverForTest(), await serverForTest({ sync: false })];
  const text = async (url) => (await fetch(url)).text();
  expect((await storeOn(off).read()).status).toBe(404);
  expect(await text(off.url)).toContain('<meta name="inkling-sync" content="off">');
  expect(await text(on.url)).not.toContain('inkling-sync');
  expect(await text(`${off.url}sw.js`)).not.toBe(await text(`${on.url}sw.js`));
});
