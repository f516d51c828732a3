import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import project from './package.json' with { type: 'json' };
import { readSiteSettings } from './src/tools/build/site-settings.ts';
import { startPage } from './src/tools/build/start-page.ts';
import { buildWordPacks, wordPacks } from './src/tools/build/word-packs.ts';

const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8')) as ManifestOptions;

export default defineConfig(async () => {
  const site = readSiteSettings();
  const packs = await buildWordPacks();
  const files = new Map([...packs.files, ['notices.txt', readFileSync('NOTICES.md', 'utf8')]]);
  return {
    base: './',
    define: { INKLING: JSON.stringify({ version: project.version, contact: site.contact }) },
    server: { host: '127.0.0.1' },
    preview: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 4173) },
    worker: { format: 'es' as const },
    build: {
      target: ['chrome111', 'firefox121', 'safari16.5'],
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
    },
    plugins: [
      wordPacks(packs.table, files),
      startPage(site),
      VitePWA({
        manifest,
        registerType: 'prompt',
        injectRegister: false,
        includeManifestIcons: false,
        workbox: {
          globPatterns: ['**/*.{html,js,css,txt,woff2,svg}', 'icons/icon-192.png'],
          dontCacheBustURLsMatching: /^(assets|words)\//,
          clientsClaim: true,
          inlineWorkboxRuntime: true,
          // Routes live in the fragment, so only the start page itself is ever the app.
          navigateFallback: null,
          ignoreURLParametersMatching: [/./],
        },
      }),
    ],
  };
});
