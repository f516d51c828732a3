import { createHash } from 'node:crypto';
import { build, type Plugin, type Rolldown } from 'vite';
import type { Preloads } from '../../core/packs.ts';
import { takeApp } from './app-script.ts';
import { preloadsOf } from './preloads.ts';
import type { SiteSettings } from './site-settings.ts';
import type { WordPacks } from './word-packs.ts';

/** What the service worker shows in place of `index.html`: the same, but it links to the app and font. */
export const CACHED_PAGE = 'cached.html';

const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

function securityPolicy(script: string, style: string, ranking: string): string {
  return [
    "default-src 'none'",
    // The start-up script runs the app from a blob.
    `script-src 'self' blob: ${hashOf(script)}`,
    `style-src 'self' ${hashOf(style)}`,
    `connect-src 'self' ${ranking && new URL(ranking).origin}`.trim(),
    ...['font', 'img', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function pageIn(bundle: Rolldown.OutputBundle): Rolldown.OutputAsset {
  const page = bundle['index.html'];
  if (page?.type !== 'asset') throw new Error('The build made no index.html.');
  return page;
}

function fontIn(bundle: Rolldown.OutputBundle): string {
  const font = Object.keys(bundle).find((name) => name.endsWith('.woff2'));
  if (!font) throw new Error('The build made no font.');
  return font;
}

/** Takes the page's own style sheet out of the bundle, so that the page can carry it inline. */
function takeStyles(bundle: Rolldown.OutputBundle): string {
  const page = pageIn(bundle).source.toString();
  const name = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)"/.exec(page)?.[1] ?? '';
  const sheet = bundle[name];
  if (sheet?.type !== 'asset') throw new Error('The page links to no style sheet.');
  Reflect.deleteProperty(bundle, name);
  for (const file of Object.values(bundle)) {
    if (file.type === 'chunk') file.viteMetadata?.importedCss.delete(name);
  }
  return sheet.source.toString();
}

async function buildBoot(preloads: Preloads): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    define: { PRELOADS: JSON.stringify(preloads) },
    build: {
      write: false,
      rolldownOptions: { input: 'src/platform/boot.ts', output: { format: 'iife' } },
    },
  });
  if (!('output' in built)) throw new Error('The build made no start-up script.');
  return built.output[0].code;
}

/** Finishes `index.html` with the styles, the scripts and a policy that allows just those. */
export function startPage(
  packs: WordPacks,
  { ranking, address }: Omit<SiteSettings, 'contact'>,
): Plugin[] {
  let style = '';
  // Vite writes each chunk's list of files between these two steps.
  const before: Plugin = {
    name: 'inkling:start-styles',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      style = takeStyles(bundle);
    },
  };
  const after: Plugin = {
    name: 'inkling:start-page',
    apply: 'build',
    generateBundle: {
      order: 'post',
      async handler(_, bundle): Promise<void> {
        const start = await buildBoot(preloadsOf(bundle, packs));
        const app = takeApp(bundle);
        const file = this.getFileName(
          this.emitFile({ type: 'asset', name: 'app.js', source: app }),
        );
        const head = [
          `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(start, style, ranking)}">`,
          `<script>${start}</script>`,
          `<meta property="og:image" content="${address}preview.png">`,
          ranking && `<meta name="inkling-ranking" content="${ranking}">`,
        ];
        const page = pageIn(bundle);
        const html = page.source
          .toString()
          .replace(/\n\s*/g, ' ')
          .replace(/<script type="module".*?<\/script>/, '')
          .replace('<!-- start-up -->', () => head.join(''))
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`);
        page.source = html.replace(
          '<!-- app -->',
          () => `<script type="text/plain">${app}</script>`,
        );
        const links = [
          `<script defer src="${file}"></script>`,
          `<link rel="preload" as="font" crossorigin href="${fontIn(bundle)}">`,
        ];
        const source = html.replace('<script>', `${links.join('')}<script>`);
        this.emitFile({ type: 'asset', fileName: CACHED_PAGE, source });
      },
    },
  };
  return [before, after];
}
