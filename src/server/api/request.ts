import { createHash } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { refuse } from './refusal.ts';

export const ID = /^[\w.~-]{16,128}$/;

export const hashOfId = (id: string): string => createHash('sha256').update(id).digest('base64url');

/** A hash of the bearer token. The token itself goes no further than this. */
export function playerOf(c: Context): string {
  const token = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
  if (token !== undefined && ID.test(token)) return hashOfId(token);
  c.header('WWW-Authenticate', 'Bearer');
  return refuse(401, 'Authorization must be "Bearer" and an id of 16 to 128 URL-safe characters.');
}

export function limitBodyTo(kilobytes: number): MiddlewareHandler {
  const maxSize = kilobytes * 1024;
  const limitStream = bodyLimit({
    maxSize,
    onError: () => refuse(413, `The body is larger than ${kilobytes} kB.`),
  });
  // Node holds a body to its stated length, so a short one can skip Hono's costly stream.
  return (c, next) =>
    Number(c.req.header('Content-Length')) <= maxSize ? next() : limitStream(c, next);
}

export const allowOnly =
  (methods: string) =>
  (c: Context): never => {
    c.header('Allow', methods);
    return refuse(405, `This address takes only ${methods}.`);
  };
