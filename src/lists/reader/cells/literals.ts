// A forgiving parser for the arrays and objects of JSON, JavaScript and Python.
import { MOST_CELLS, refuseOver } from '../limits.ts';

/** An array or an object. Only the members of an object have keys. */
export type Members = Member[];
export interface Member {
  readonly key: string;
  readonly value: string | Members;
}

const MOST_DEPTH = 20;
const quoted = (mark: string): string =>
  `${mark}[^${mark}\\\\\\n]*(?:\\\\.[^${mark}\\\\\\n]*)*${mark}?`;
const TOKEN = RegExp(
  [
    `(?<comment>(?://|#).*|/\\*[^]*?(?:\\*/|$))`,
    `(?<text>${quoted('"')}|${quoted("'")}|“[^”\\n]*”?)`,
    `(?<bare>[\\p{L}\\d_$][\\p{L}\\d_$ .'-]*)`,
    `[[\\]{}():=\\n]`,
  ].join('|'),
  'gu',
);

function unquoted(token: string): string {
  const closing = token.startsWith('“') ? '”' : token.charAt(0);
  return token
    .slice(1, token.endsWith(closing) ? -1 : undefined)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code: string | undefined, sign: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : sign.replace(/[nrt]/, ' '),
    );
}

/** Gives the outermost literals, each under the name of its variable, and the text around them. */
export function parseLiterals(code: string): { literals: Members; around: string[] } {
  const literals: Members = [];
  const around: string[] = [];
  const open: Members[] = [];
  let [key, name, outside, count] = ['', '', 0, 0];
  for (const { 0: token, groups = {}, index } of code.matchAll(TOKEN)) {
    refuseOver(MOST_CELLS, ++count);
    const members = open.at(-1);
    const value = groups.text ? unquoted(token) : groups.bare?.trim();
    if (token === '[' || token === '{' || (token === '(' && members)) {
      const inner: Members = [];
      (members ?? literals).push({ key, value: inner });
      if (!members) around.push(code.slice(outside, index));
      refuseOver(MOST_DEPTH, open.push(inner), 'notText');
      key = '';
    } else if (!members) {
      if (token === '\n') name = '';
      else if (token === '=') key = name;
      else name ||= value?.split(' ').at(-1) ?? '';
    } else if (/^[\]})]/.test(token)) {
      open.pop();
      [key, outside] = ['', index + 1];
    } else if (token === ':' || token === '=') {
      const last = members.at(-1);
      if (typeof last?.value !== 'string' || last.key) continue;
      key = last.value;
      members.pop();
    } else if (value !== undefined) {
      members.push({ key, value: /^(?:null|None|undefined)$/.test(token) ? '' : value });
      key = '';
    } else if (groups.comment) around.push(token);
  }
  if (open.length === 0) around.push(code.slice(outside));
  return { literals, around };
}
