import type { Rolldown } from 'vite';

const EXPORTS = /export ?\{([^}]*)\};?\s*$/;
/** Has V8 compile it all off the main thread, rather than bit by bit as it starts. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';
const HANDOVER = 'self[Symbol.for("inkling")]';

/** Text in ASCII takes one byte a character in memory, and is parsed and copied faster. */
function inAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * Takes the app out of its module, as a classic script that can run from any address. Only that
 * can both travel in the page and wait in the service worker's cache ready compiled.
 *
 * Nothing can import such a script. So it hands over what it shares with the lazy chunks, and the
 * module that they import is left to pass that on.
 */
export function takeApp(bundle: Rolldown.OutputBundle): string {
  const app = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
  if (app?.type !== 'chunk') throw new Error('The build made no script for the app.');
  const [clause, list] = EXPORTS.exec(app.code) ?? [];
  if (!clause || !list) throw new Error('The app’s script does not end in a list of exports.');
  const shared = [...new Set(list.split(',').map((entry) => entry.split(' as ')[0]))].join();

  const body = app.code
    .replace(clause, () => `${HANDOVER}=[${shared}]`)
    .replaceAll('import.meta', 'importMeta')
    .replace(/\bimport\((?=["`]\.\/)/g, 'import(importMeta.url+');
  app.code = `const[${shared}]=${HANDOVER};${clause}`;
  if (/<!--|<\/script/i.test(body)) throw new Error('The app’s script holds markup.');
  return `${COMPILE_AT_ONCE}\n(function(importMeta){"use strict";${inAscii(body)}})({url:new URL("assets/",location)})`;
}
