import { execSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const COMMIT = 'aac3549';

/** The site that players have installed. */
export const RELEASED_SITE = `node_modules/.cache/inkling-${COMMIT}`;

const packagesIn = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')).packages;

/** Other versions would build other files than players have. */
function canSharePackages(checkout) {
  const ours = packagesIn('.');
  return Object.entries(packagesIn(checkout)).every(
    ([path, { version }]) => path === '' || ours[path]?.version === version,
  );
}

/** Builds the release from git history, unless an earlier run has. */
export default function buildRelease() {
  if (existsSync(RELEASED_SITE)) return;
  if (spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`]).status !== 0) {
    throw new Error(
      `The upgrade test builds commit ${COMMIT}, which this checkout lacks. It needs a git clone with history; in a shallow one, run: git fetch --unshallow`,
    );
  }
  const checkout = mkdtempSync(join(tmpdir(), 'inkling-release-'));
  const run = (command) => execSync(command, { cwd: checkout, stdio: 'inherit' });
  try {
    execSync(`git archive --output "${join(checkout, 'release.tar')}" ${COMMIT}`);
    run('tar -xf release.tar');
    if (canSharePackages(checkout)) {
      symlinkSync(resolve('node_modules'), join(checkout, 'node_modules'), 'junction');
    } else {
      run('npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund');
    }
    run('node node_modules/vite/bin/vite.js build --logLevel warn');
    // The last step is a rename, so that a run that is cut short leaves no half of a site.
    cpSync(join(checkout, 'dist'), `${RELEASED_SITE}.part`, { recursive: true });
    renameSync(`${RELEASED_SITE}.part`, RELEASED_SITE);
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}
