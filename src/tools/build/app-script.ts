import type { Rolldown } from 'vite';

const EXPORTS = /export ?\{([^}]*)\};?\s*$/;
const HANDOVER = 'self[Symbol.for("inkling")]';

/**
 * Takes the app out of its module, as a classic script. Only that can go both into the page, which
 * saves a first visit a round trip, and into the service worker's cache ready compiled.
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
    .replaceAll('import.meta', 'importMeta');
  app.code = `const[${shared}]=${HANDOVER};${clause}`;
  return `(function(importMeta){"use strict";${body}})({url:new URL("assets/",location)})`;
}

/** The same script, fit to stand in the page rather than beside the chunks that it loads. */
export function forPage(script: string): string {
  if (/<!--|<\/script/i.test(script)) throw new Error('The app’s script holds markup.');
  return script.replace(/\bimport\((["`])\.\//g, 'import($1./assets/');
}
