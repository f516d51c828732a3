import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A loopback relay to the test's database, which the test can cut or silence. */
export async function linkTo(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  const sent = [];
  let state = 'up';
  const relay = createServer((near) => {
    if (state === 'cut') return near.destroy();
    const ends = state === 'up' ? [near, connect(Number(port || 5432), hostname)] : [near];
    for (const end of ends) {
      sockets.add(end);
      end.on('error', () => {}).on('close', () => ends.forEach((each) => each.destroy()));
    }
    if (ends[1])
      near
        .on('data', (bytes) => sent.push(bytes))
        .pipe(ends[1])
        .pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    state = 'cut';
    sockets.forEach((socket) => socket.destroy());
  };
  onTestFinished(() => {
    cut();
    relay.close();
  });
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${relay.address().port}` }).href,
    /** What the server has sent, piece by piece. */
    sent,
    cut,
    /** Open connections never speak again, as when a machine loses power. */
    silence() {
      state = 'silent';
      sockets.forEach((socket) => socket.unpipe());
    },
    restore: () => void (state = 'up'),
  };
}
