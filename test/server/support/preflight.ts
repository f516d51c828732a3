import { existsSync } from 'node:fs';

const NOT_RUN =
  'The PostgreSQL tests were NOT RUN, as TEST_DATABASE_URL is not set. .ci/run starts one for them.';

export default function preflight() {
  if (!existsSync('dist/index.html') || !existsSync('dist-server/cli.js')) {
    throw new Error('The server tests need a build. Run: npm run build');
  }
  if (process.env.TEST_DATABASE_URL) return undefined;
  if (/^(true|1)$/i.test(process.env.CI ?? '')) throw new Error(`${NOT_RUN} CI needs them.`);
  // After the summary, where it is seen.
  return () => console.warn(`${NOT_RUN}\n`);
}
