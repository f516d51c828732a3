import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { PROGRAMS } from './programs.ts';

export default function preflight() {
  const missing = Object.keys(PROGRAMS).filter((name) => !PROGRAMS[name]);
  if (missing.length > 0) {
    throw new Error(
      `Not every browser is here. On Debian, run: sudo apt-get install ${missing.join(' ')}`,
    );
  }
  if (!existsSync('dist/index.html')) execSync('npm run -s build', { stdio: 'inherit' });
}
