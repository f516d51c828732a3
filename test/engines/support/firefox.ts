import puppeteer from 'puppeteer-core';
import type { Driver, Engine } from './driver.ts';
import { PROGRAMS } from './programs.ts';

export async function startFirefox(): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: PROGRAMS['firefox-esr'],
    // With no proxy and no name look-ups, it cannot call home.
    extraPrefsFirefox: {
      'network.proxy.type': 0,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
    // The runner handles Ctrl+C, and closes the browser as it does after any test.
    handleSIGINT: false,
  });
  return { newDriver: () => newDriver(browser), close: () => browser.close() };
}

async function newDriver(browser): Promise<Driver> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, arg) => page.evaluate(script, arg),
    type: (text) => page.keyboard.type(text),
    async shortcut(key) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    },
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    resize: (width, height) =>
      page.setViewport({ width, height }).catch((error) => {
        // Firefox 140 takes the size, but not the orientation that Puppeteer sends with it.
        if (!error.message.includes('unknown command emulation.')) throw error;
      }),
    screenshot: () => page.screenshot(),
    close: () => context.close(),
  };
}
