import { createHash } from 'node:crypto';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { boot, type Preloads } from './boot.ts';
import type { SiteSettings } from './site-settings.ts';
import type { WordPacks } from './word-packs.ts';

const hashOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

function securityPolicy(script: string, style: string, ranking: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' ${hashOf(script)}`,
    `style-src 'self' ${hashOf(style)}`,
    `connect-src 'self' ${ranking && new URL(ranking).origin}`.trim(),
    ...['font', 'img', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function preloadsOf(
  bundle: Rolldown.OutputBundle,
  page: string,
  { table, openers }: WordPacks,
): Preloads {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const withImports = (name: string): string[] => {
    const { imports = [], viteMetadata } = chunks.find(({ fileName }) => fileName === name) ?? {};
    return [name, ...(viteMetadata?.importedCss ?? []), ...imports.flatMap(withImports)];
  };
  const filesFor = (source: RegExp): string[] => {
    const roots = chunks.filter(({ moduleIds }) => moduleIds.some((id) => source.test(id)));
    const needed = new Set(roots.flatMap(({ fileName }) => withImports(fileName)));
    return [...needed].filter((name) => !page.includes(name));
  };

  const preloads: Preloads = { '': { files: filesFor(/app\/(screens\/menu|overview)\.ts$/) } };
  for (const id of chunks.flatMap(({ moduleIds }) => moduleIds)) {
    const game = /games\/([^/]+)\/game\.ts$/.exec(id)?.[1];
    if (game === undefined) continue;
    const files = filesFor(new RegExp(`games/${game}/game\\.ts$`));
    preloads[game] = { files, pack: table[openers.get(game) ?? ''] };
  }
  return preloads;
}

/** Takes the page's own style sheet out of the bundle, so that the page can carry it inline. */
function takeStyles(bundle: Rolldown.OutputBundle, page: string): string {
  const name = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)"/.exec(page)?.[1] ?? '';
  const sheet = bundle[name];
  if (sheet?.type !== 'asset') throw new Error('The page links to no style sheet.');
  Reflect.deleteProperty(bundle, name);
  for (const file of Object.values(bundle)) {
    if (file.type === 'chunk') file.viteMetadata?.importedCss.delete(name);
  }
  return sheet.source.toString();
}

/** Finishes `index.html` with the styles, the start-up script and a policy that allows just those. */
export function startPage(
  packs: WordPacks,
  { ranking, address }: Omit<SiteSettings, 'contact'>,
): Plugin {
  return {
    name: 'inkling:start-page',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      const page = bundle['index.html'];
      if (page?.type !== 'asset') throw new Error('The build made no index.html.');
      const call = `(${boot.toString()})(${JSON.stringify(preloadsOf(bundle, page.source.toString(), packs))})`;
      const script = minifySync('boot.js', call).code;
      const style = takeStyles(bundle, page.source.toString());
      const app = /<script type="module".*?<\/script>/.exec(page.source.toString())?.[0] ?? '';
      const head = [
        `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script, style, ranking)}">`,
        // Ahead of the inline script, which would hold up the request for it.
        app,
        `<script>${script}</script>`,
        `<meta property="og:image" content="${address}preview.png">`,
        ranking && `<meta name="inkling-ranking" content="${ranking}">`,
      ];
      page.source = page.source
        .toString()
        .replace(/\n\s*/g, ' ')
        .replace(app, '')
        .replace('<!-- start-up -->', () => head.join(''))
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`);
    },
  };
}

/** Has V8 compile the app while it downloads, rather than bit by bit as it starts. */
export function compileHint(): Plugin {
  return {
    name: 'inkling:compile-hint',
    generateBundle: {
      // The hint must be the file's first line, and Vite adds one of its own late.
      order: 'post',
      handler(_, bundle): void {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.isEntry)
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
