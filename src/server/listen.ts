import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { causeOf } from './cause.ts';
import type { Settings } from './settings.ts';

/** Less than the ten seconds that container hosts commonly wait after SIGTERM. */
const GRACE_MS = 5000;

export interface Listener {
  readonly url: string;
  close(): Promise<void>;
}

export async function listen(app: Hono, { host, port }: Settings): Promise<Listener> {
  const answer = getRequestListener(app.fetch);
  const server = createServer(
    // A proxy must be the one to close an idle connection, and most do within a minute.
    { requestTimeout: 30_000, headersTimeout: 30_000, keepAliveTimeout: 65_000 },
    (request, response) => {
      if (!server.listening) response.setHeader('Connection', 'close');
      void answer(request, response);
    },
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isTaken = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    const reason = isTaken ? 'it is in use. Choose another with --port or PORT.' : causeOf(error);
    throw new Error(`Cannot listen on ${host}, port ${port}: ${reason}`, { cause: error });
  }

  const address = server.address();
  const boundPort = typeof address === 'object' && address ? address.port : port;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${boundPort}/`,
    async close() {
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
