// Builds the package when npm packs it or installs it from source.
import { spawnSync } from 'node:child_process';

const isOn = (setting) => process.env[`npm_config_${setting}`] === 'true';

// npm 10 runs this for `npm pack` even when told to run no scripts.
if (isOn('ignore_scripts')) process.exit(0);

// npm would report success, having linked the command to a clone that it then deletes.
if (isOn('global') && !isOn('install_links') && /_cacache.tmp.git-clone/.test(process.cwd())) {
  console.error('To install Inkling globally from a git URL, add --install-links.');
  process.exit(1);
}

// The build's own packages belong here, even in the middle of a global install.
const command = 'npm run -s build --global=false';
process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
