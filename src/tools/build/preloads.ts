import type { Rolldown } from 'vite';
import type { Preloads } from '../../core/packs.ts';
import type { WordPacks } from './word-packs.ts';

/** What each route needs beyond the page, so that the page can ask for all of it at once. */
export function preloadsOf(bundle: Rolldown.OutputBundle, { table, openers }: WordPacks): Preloads {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const withImports = (name: string): string[] => {
    const { imports = [], viteMetadata } = chunks.find(({ fileName }) => fileName === name) ?? {};
    return [name, ...(viteMetadata?.importedCss ?? []), ...imports.flatMap(withImports)];
  };
  const filesFor = (source: RegExp): string[] => {
    const roots = chunks.filter(
      ({ isEntry, moduleIds }) => !isEntry && moduleIds.some((id) => source.test(id)),
    );
    return [...new Set(roots.flatMap(({ fileName }) => withImports(fileName)))];
  };

  // The menu's own files come first, so that it can show while its cards are on their way.
  const menu = [/app\/(screens\/menu|overview)\.ts$/, /games\/[^/]+\/guide\.ts$/].flatMap(filesFor);
  const preloads: Preloads = { '': { files: [...new Set(menu)] } };
  for (const id of chunks.flatMap(({ moduleIds }) => moduleIds)) {
    const game = /games\/([^/]+)\/game\.ts$/.exec(id)?.[1];
    if (game === undefined) continue;
    const files = filesFor(new RegExp(`games/${game}/game\\.ts$`));
    preloads[game] = { files, pack: table[openers.get(game) ?? ''] };
  }
  return preloads;
}
