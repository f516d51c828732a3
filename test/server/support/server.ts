import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Surroundings } from '../../../src/server/server.ts';
import { readSettings, type Settings } from '../../../src/server/settings.ts';

const BUILT = new URL('../../../dist-server/server.js', import.meta.url).href;

export const temporaryFolder = () => mkdtemp(join(tmpdir(), 'inkling-'));
export const removeFolder = (folder) => rm(folder, { recursive: true, force: true, maxRetries: 3 });

type Options = Partial<Omit<Settings, 'host'>> & Pick<Surroundings, 'now' | 'siteFolder'>;

/** Runs the built server in this process, on a free loopback port with a temporary data folder. */
export async function startTestServer({ now, siteFolder, ...given }: Options = {}) {
  const { startServer } = await import(BUILT);
  const folder = await temporaryFolder();
  const settings = { ...readSettings({}), port: 0, dataFolder: folder, ...given };
  const log: string[] = [];
  const start = (port) =>
    startServer({ ...settings, port }, { now, siteFolder, log: (line) => log.push(line) });

  let server = await start(settings.port).catch(async (error) => {
    await removeFolder(folder);
    throw error;
  });
  const url: string = server.url;
  return {
    /** The page's address, ending in a slash. */
    url,
    /** The API's base, with no slash at the end. */
    api: `${url}api/v1`,
    dataFolder: settings.dataFolder,
    log,
    /** Goes off the air and keeps the data. */
    pause: (): Promise<void> => server.stop(),
    /** Comes back at the same address. */
    async resume() {
      server = await start(Number(new URL(url).port));
    },
    /** Stops for good and removes the temporary folder. */
    async stop() {
      await server.stop();
      await removeFolder(folder);
    },
  };
}
