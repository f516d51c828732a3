import { button } from '../e2e/support/app.ts';
import { showLink } from '../e2e/support/sync.ts';
import { spawnServer } from '../server/support/command.ts';
import { removeFolder, temporaryFolder } from '../server/support/server.ts';
import { longHistory } from './history.ts';
import { report, withPhone } from './support.ts';

const PATIENCE = { timeout: 600_000 };

/** The seconds from `start` until the page says that it has synced, and the steps of its progress bar. */
async function timeSync(page, start) {
  await page.evaluate(() => {
    window.steps = new Set();
    const note = () => window.steps.add(document.querySelector('ink-sync-status progress')?.value);
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      attributeFilter: ['value'],
    });
  });
  const began = performance.now();
  const result = await start();
  await page.getByText('Last synced').waitFor(PATIENCE);
  const seconds = (performance.now() - began) / 1000;
  return {
    result,
    seconds,
    figure: `${seconds.toFixed(1)} s, in ${await page.evaluate(() => window.steps.size)} steps`,
  };
}

async function send({ newTab }, server, rounds) {
  const { page } = await newTab();
  await page.goto(`${server.url}#/settings`);
  const buffer = Buffer.from(JSON.stringify({ format: 'inkling-backup', version: 1, rounds }));
  await page
    .getByLabel('Import backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByText(/^Added/).waitFor(PATIENCE);
  const { result, figure } = await timeSync(page, () => showLink(page));
  report(`Sending ${rounds.length.toLocaleString('en')} rounds`, figure);
  return result;
}

async function take({ newTab }, address, count) {
  const { page } = await newTab();
  await page.goto(address);
  await button(page, 'Link this device').waitFor();
  const { seconds, figure } = await timeSync(page, () => button(page, 'Link this device').click());
  const most = count / 500;
  report(
    `A new device takes ${count.toLocaleString('en')} rounds`,
    figure,
    `< ${most} s`,
    seconds < most,
  );

  await page.waitForRequest(/api\/v1/);
  const requests = [];
  page.on('request', (request) => requests.push(request));
  await page.waitForRequest(/api\/v1/);
  await page.waitForTimeout(2000);
  const sizes = await requests[0].sizes();
  const [out, back] = [
    sizes.requestHeadersSize + sizes.requestBodySize,
    sizes.responseHeadersSize + sizes.responseBodySize,
  ];
  const idle = `${requests.length} request: ${out} B out, ${back} B back`;
  report(
    'With nothing new, headers included',
    idle,
    '1 of < 1 kB',
    requests.length === 1 && Math.max(out, back) < 1000,
  );
}

export async function run() {
  const history = longHistory();
  const folder = await temporaryFolder();
  const server = await spawnServer(['--data', folder]);
  try {
    for (const count of [5000, 50_000]) {
      const address = await withPhone((phone) => send(phone, server, history.slice(0, count)));
      await withPhone((phone) => take(phone, address, count));
    }
  } finally {
    await server.stop();
    await removeFolder(folder);
  }
}
