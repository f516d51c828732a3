import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { type Plugin, runnerImport } from 'vite';
import { A_TO_Z } from '../../core/letters.ts';
import type { PackSource } from '../../core/packs.ts';
import { parseAnswerTable } from '../../words/answer-table.ts';
import { encodeAccepted } from '../../words/accepted.ts';
import { type Answer, encodeIndex, encodeShard, shardOf } from '../../words/answers.ts';
import { acceptedWords } from '../words/accepted.ts';
import { offensiveWords } from '../words/blocked.ts';
import { meaningEntries, meaningShards } from '../words/meanings.ts';

/** Under 4 kB gzipped. */
const ANSWERS_PER_SHARD = 140;
const MODULE = 'virtual:packs';

export interface WordPacks {
  readonly table: Record<string, { folder: string; parts: number }>;
  /** The text of each part, by its path in the site. */
  readonly files: Map<string, string>;
}

export const readData = (file: string): string => readFileSync(`src/languages/en/${file}`, 'utf8');

export function answerPacks(answers: readonly Answer[]): Record<string, string[]> {
  const shards = Math.ceil(answers.length / ANSWERS_PER_SHARD);
  return {
    index: [encodeIndex(answers)],
    answers: Array.from({ length: shards }, (_, shard) =>
      encodeShard(answers.filter(({ word }) => shardOf(word, shards) === shard)),
    ),
  };
}

/** Makes the packs that all games share, and those that each asks for in its `packs.ts`. */
export async function buildWordPacks(): Promise<WordPacks> {
  const answers = parseAnswerTable(readData('answers.tsv'));
  const packs = answerPacks(answers);
  const words = answers.map(({ word }) => word);
  const accepted = acceptedWords(words);
  packs.accepted = [encodeAccepted(accepted)];
  packs.meanings = meaningShards(meaningEntries(accepted, words));
  const materials = {
    alphabet: A_TO_Z,
    read: readData,
    answers: words,
    offensive: offensiveWords(),
  };

  for (const game of readdirSync('src/games')) {
    const path = `./src/games/${game}/packs.ts`;
    if (!existsSync(path)) continue;
    const { source } = (await runnerImport<{ source: PackSource }>(path)).module;
    Object.assign(packs, source.build(materials));
  }

  const table: WordPacks['table'] = {};
  const files = new Map<string, string>();
  for (const [name, parts] of Object.entries(packs)) {
    // Named for its content, so that a release that changes only code downloads no words again.
    const hash = createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 8);
    const folder = `words/en/${name}-${hash}`;
    table[name] = { folder, parts: parts.length };
    parts.forEach((text, part) => files.set(`${folder}/${part}.txt`, text));
  }
  return { table, files };
}

/** Gives the app the table of packs, and puts `files` in the site. */
export function wordPacks(table: WordPacks['table'], files: WordPacks['files']): Plugin {
  return {
    name: 'inkling:word-packs',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify({ en: table })}` : undefined,
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const text = files.get(request.url?.slice(1) ?? '');
        if (text === undefined) return next();
        response.setHeader('content-type', 'text/plain; charset=utf-8').end(text);
      });
    },
  };
}
