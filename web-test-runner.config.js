import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin } from '@web/test-runner-commands/plugins';
import { findBrowser, QUIET_FLAGS } from './src/tools/browser.mjs';

/** Makes `import './x.css'` add the sheet to the page, as the real build does. */
const styleImports = {
  name: 'style-imports',
  resolveImport: ({ source }) => (source.endsWith('.css') ? `${source}.js` : undefined),
  serve({ path }) {
    if (!path.endsWith('.css.js')) return undefined;
    return `
      const link = document.head.appendChild(document.createElement('link'));
      await new Promise((onload) => {
        Object.assign(link, { onload, rel: 'stylesheet', href: '${path.slice(0, -3)}' });
      });`;
  },
};

export default {
  files: 'test/elements/**/*.test.ts',
  // Given 'localhost' or '127.0.0.1' the runner listens on every interface; this form does not.
  hostname: '127.1',
  concurrency: 1,
  nodeResolve: true,
  testFramework: { config: { timeout: 15_000 } },
  plugins: [styleImports, esbuildPlugin({ ts: true }), sendKeysPlugin()],
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: findBrowser(), args: QUIET_FLAGS } }),
  ],
};
