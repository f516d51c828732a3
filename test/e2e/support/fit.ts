import { expect, layoutFaults } from './app.ts';

/** What has been pushed sideways out of the window, and text that spills out of its box. */
export const clipped = (page) =>
  page.evaluate(() =>
    [...(document.querySelector('dialog') ?? document.body).querySelectorAll('*')]
      .filter((element) => !element.closest('svg, .unseen, select') && element.checkVisibility())
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const spill = element.matches('p, h1, h2, h3, .key')
          ? element.scrollWidth - element.clientWidth
          : 0;
        return left < -1 || right > innerWidth + 1 || spill > 2;
      })
      .map((element) => element.outerHTML.slice(0, 80))
      .slice(0, 3),
  );

/** Nothing is clipped at any of the sizes, and a round in play needs no scrolling. */
export async function expectFit(page, name, sizes) {
  const isRound = (await page.locator('.game:not([data-outcome])').count()) > 0;
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const faults = isRound
      ? await layoutFaults(page, '.game :is(button, ink-tile):not(dialog *)')
      : [];
    expect.soft([...faults, ...(await clipped(page))], `${name} at ${width}×${height}`).toEqual([]);
  }
}
