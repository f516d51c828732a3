import type { Packs } from '../core/packs.ts';
import { pick } from '../core/random.ts';

/** Each pack's folder, whose name holds a hash of its content, and its number of parts. */
export type PackTable = Readonly<Record<string, { folder: string; parts: number }>>;

async function download(url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  // Hotel logins and catch-all routes answer 200 with a page of their own.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error('The words could not be loaded. Check your connection and try again.');
  }
  return response.text();
}

export function createPacks(table: PackTable): Packs {
  const requests = new Map<string, Promise<string>>();
  const count = (pack: string): number => table[pack]?.parts ?? 0;
  const folderOf = (pack: string): string => `${table[pack]?.folder ?? pack}/`;

  function request(url: string): Promise<string> {
    const text = requests.get(url) ?? download(url);
    requests.set(url, text);
    text.catch(() => requests.delete(url));
    return text;
  }

  /** Claims the part that the page's start-up script has already asked for. */
  function takePreloaded(pack: string): string | undefined {
    const link = document.querySelector(`link[rel=preload][href^="${folderOf(pack)}"]`);
    const url = link?.getAttribute('href') ?? undefined;
    return url === undefined || requests.has(url) ? undefined : url;
  }

  return {
    count,
    load: (pack, part = 0) => request(`${folderOf(pack)}${part}.txt`),
    async loadAny(pack, random) {
      const part = Math.floor(random() * count(pack));
      try {
        return await request(takePreloaded(pack) ?? `${folderOf(pack)}${part}.txt`);
      } catch (error) {
        const loaded = [...requests.keys()].filter((url) => url.startsWith(folderOf(pack)));
        if (loaded.length === 0) throw error;
        return request(pick(loaded, random));
      }
    },
  };
}
