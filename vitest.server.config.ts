import { defineConfig } from 'vitest/config';

// These test what `npm run build` made.
export default defineConfig({
  test: {
    include: ['test/server/**/*.test.ts'],
    globalSetup: ['test/server/support/preflight.ts'],
    setupFiles: ['test/unit/setup.ts'],
    // They mostly wait, for a database or a time limit.
    maxWorkers: 4,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
