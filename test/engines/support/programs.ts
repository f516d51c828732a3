import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Where each program is, by the Debian package that holds it. */
export const PROGRAMS = {
  'firefox-esr': onPath('firefox-esr', 'firefox'),
  'webkit2gtk-driver': onPath('WebKitWebDriver'),
  xvfb: onPath('Xvfb'),
};
