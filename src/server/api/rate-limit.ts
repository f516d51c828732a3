import { isIPv6 } from 'node:net';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import type { Settings } from '../settings.ts';
import { refuse } from './refusal.ts';

const WINDOW_MS = 60_000;

/** Each proxy adds whom it heard from on the right. The client can make up all that is further left. */
function addressOf(c: Context, trustedProxies: number): string {
  const forwarded = c.req.header('X-Forwarded-For')?.match(/[^\s,]+/g) ?? [];
  const chain = [...forwarded, getConnInfo(c).remote.address ?? ''];
  return chain[Math.max(0, chain.length - 1 - trustedProxies)] ?? '';
}

/** An IPv4 address without any port, or the first half of an IPv6 one, which a household shares. */
function networkOf(address: string): string {
  const v4 = /^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(?::\d+)?$/i.exec(address)?.[1];
  const v6 = /^\[(.+)\]/.exec(address)?.[1] ?? address;
  if (v4 !== undefined || !isIPv6(v6)) return v4 ?? address;
  const [head = [], tail = []] = v6.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  const gap = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...gap, ...tail]
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

/** Counts requests by the clock's minute. Addresses are held only in memory. */
export function rateLimiter(
  { rateLimit, trustedProxies }: Settings,
  now: () => number,
): MiddlewareHandler {
  const counts = new Map<string, number>();
  let minute = 0;
  return async (c, next) => {
    if (rateLimit === 0) return next();
    const time = now();
    if (Math.floor(time / WINDOW_MS) !== minute) counts.clear();
    minute = Math.floor(time / WINDOW_MS);

    const network = networkOf(addressOf(c, trustedProxies));
    const count = (counts.get(network) ?? 0) + 1;
    counts.set(network, count);
    if (count <= rateLimit) return next();
    c.header('Retry-After', String(Math.ceil((WINDOW_MS - (time % WINDOW_MS)) / 1000)));
    refuse(429, `This address has made more than ${rateLimit} requests in a minute.`);
  };
}
