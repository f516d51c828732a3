import { defineConfig } from 'vite';

// Our own code and the phrases are bundled. Packages stay outside, as dependencies.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-server',
    rolldownOptions: {
      input: ['src/server/cli.ts', 'src/server/server.ts'],
      output: { chunkFileNames: '[name].js' },
    },
  },
});
