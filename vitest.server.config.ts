import { defineConfig } from 'vitest/config';

// These test what `npm run build` made.
export default defineConfig({
  test: {
    include: ['test/server/**/*.test.ts'],
    globalSetup: ['test/server/support/preflight.ts'],
    setupFiles: ['test/unit/setup.ts'],
    // With more at once, a busy machine makes the server miss its own time limits.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
