import type { Packs } from '../core/packs.ts';
import { pick } from '../core/random.ts';
import { downloadText } from './download.ts';
import type { FirstWords } from './head-start.ts';

/** Each pack's folder, whose name holds a hash of its content, and its number of parts. */
export type PackTable = Readonly<Record<string, { folder: string; parts: number }>>;

export function createPacks(table: PackTable, firstWords?: FirstWords): Packs {
  const requests = new Map<string, Promise<string>>();
  const count = (pack: string): number => table[pack]?.parts ?? 0;
  const folderOf = (pack: string): string => `${table[pack]?.folder ?? pack}/`;

  function request(url: string): Promise<string> {
    const text = requests.get(url) ?? downloadText(url);
    requests.set(url, text);
    text.catch(() => requests.delete(url));
    return text;
  }

  /** Claims the part that the start-up script has asked for, if it arrives. */
  async function takeFirstWords(pack: string): Promise<string | undefined> {
    if (!firstWords?.url.startsWith(folderOf(pack))) return undefined;
    const { url, text } = firstWords;
    firstWords = undefined;
    const arrived = await text;
    if (arrived !== undefined) requests.set(url, Promise.resolve(arrived));
    return arrived;
  }

  return {
    count,
    load: (pack, part = 0) => request(`${folderOf(pack)}${part}.txt`),
    async loadAny(pack, random) {
      const part = Math.floor(random() * count(pack));
      try {
        return (await takeFirstWords(pack)) ?? (await request(`${folderOf(pack)}${part}.txt`));
      } catch (error) {
        const loaded = [...requests.keys()].filter((url) => url.startsWith(folderOf(pack)));
        if (loaded.length === 0) throw error;
        return request(pick(loaded, random));
      }
    },
  };
}
