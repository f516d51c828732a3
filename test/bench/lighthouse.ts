import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { findBrowser, QUIET_FLAGS } from '../../src/tools/browser.mjs';
import { startTestServer } from '../server/support/server.ts';
import { medians, report, SETTLE_MS } from './support.ts';

const ATTEMPTS = 3;

async function load(url) {
  const chrome = await launch({
    chromePath: findBrowser(),
    chromeFlags: ['--headless', ...QUIET_FLAGS],
  });
  try {
    await sleep(SETTLE_MS);
    return (await lighthouse(url, { port: chrome.port })).lhr;
  } finally {
    chrome.kill();
  }
}

/** Lighthouse now and then loses its trace. Such a run has no score, which is not a score of 0. */
async function loadUntilScored(url) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const result = await load(url);
    if (!result.runtimeError) return result;
    console.log(`  no score: ${result.runtimeError.message}`);
  }
  throw new Error(`Lighthouse failed ${ATTEMPTS} times on ${url}.`);
}

async function audit(url) {
  const result = await loadUntilScored(url);
  const categories = Object.values(result.categories);
  for (const { id, weight } of categories.flatMap(({ auditRefs }) => auditRefs)) {
    const { score, displayValue = '' } = result.audits[id];
    if (weight > 0 && score !== null && score < 0.97)
      console.log(`  ${id}: ${score} ${displayValue}`);
  }
  return Object.fromEntries(categories.map(({ id, score }) => [id, Math.round(score * 100)]));
}

export async function run() {
  const server = await startTestServer();
  try {
    for (const route of ['', 'hangman', 'daily', 'wheel']) {
      const scores = Object.values(await medians(() => audit(`${server.url}#/${route}`), 3));
      // The first is performance, which depends too much on the machine to be a target.
      const isMet = scores.slice(1).every((score) => score === 100);
      report(`Lighthouse, #/${route}`, scores.join(', '), '100 in the last three', isMet);
    }
  } finally {
    await server.stop();
  }
}
