// Finds Chrome or Chromium for the tests. Run as a script, it gets one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const { env } = process;

/** This takes the place of Playwright's own list, so it names what the tests need of that too. */
const UNWANTED_FEATURES = [
  // The address bar's hidden pages, which cost every new window a second of processor time.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // Traffic of the browser's own.
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints'],
  ...['PreconnectToSearch', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable'],
  // What gets in a driver's way.
  ...['PaintHolding', 'DestroyProfileOnBrowserClose', 'AvoidUnnecessaryBeforeUnloadCheckSync'],
];

/** Keeps the browser from calling home, which only slows tests down. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const onPath = (name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

export function findBrowser() {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, but there is no such file.`);
  }
  const windowsRoots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  return [
    ...NAMES.flatMap(onPath),
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsRoots
      .filter(Boolean)
      .map((root) => join(root, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Prefers Chromium's headless shell, which runs the same engine in half the processor time. */
export function findLightBrowser() {
  const shell = env.CHROME_PATH ? undefined : onPath('chromium-headless-shell').find(existsSync);
  return shell ?? findBrowser();
}

function getBrowser() {
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = isDebianRoot
    ? 'apt-get update && apt-get install -y chromium'
    : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium was found. Getting one with: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
  if (findBrowser()) return;
  console.error(`That failed. Run "${command}" yourself, or set CHROME_PATH to a browser.`);
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findBrowser()) getBrowser();
