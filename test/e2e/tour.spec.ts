import { expect, layoutFaults, test } from './support/app.ts';
import { ALL_RULES, COLOUR_RULES, violations } from './support/axe.ts';
import { showTheme, SIZES, THEMES, TOUR } from './support/tour.ts';

test.use({ reducedMotion: 'reduce', timezoneId: 'UTC' });

/** What has been pushed sideways out of the window, and text that spills out of its box. */
const clipped = (page) =>
  page.evaluate(() =>
    [...(document.querySelector('dialog') ?? document.body).querySelectorAll('*')]
      .filter((element) => !element.closest('svg, .unseen, select') && element.checkVisibility())
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const spill = element.matches('p, h1, h2, h3')
          ? element.scrollWidth - element.clientWidth
          : 0;
        return left < -1 || right > innerWidth + 1 || spill > 2;
      })
      .map((element) => element.outerHTML.slice(0, 80))
      .slice(0, 3),
  );

const enlargeText = (page, size) =>
  page.evaluate((value) => (document.documentElement.style.fontSize = value), size);

for (const [leg, walk] of Object.entries(TOUR)) {
  test(`${leg}: no axe violation in any theme, and a fit at every size`, async ({
    page,
    open,
    site,
  }) => {
    test.setTimeout(240_000);
    // The same words every time, so that a fault can be seen again. A new page starts elsewhere.
    await page.addInitScript(() => {
      let seed = Number(sessionStorage.getItem('seed')) + 1;
      sessionStorage.setItem('seed', String(seed));
      Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
    });
    await walk({ page, open, site }, async (name) => {
      const isRound = (await page.locator('.game:not([data-outcome])').count()) > 0;
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        const faults = isRound
          ? await layoutFaults(page, '.game :is(button, ink-tile):not(dialog *)')
          : [];
        expect
          .soft([...faults, ...(await clipped(page))], `${name} at ${width}×${height}`)
          .toEqual([]);
      }
      await page.setViewportSize({ width: 360, height: 640 });
      await enlargeText(page, '200%');
      expect.soft(await clipped(page), `${name} with text at 200%`).toEqual([]);
      await enlargeText(page, '');
      for (const theme of THEMES) {
        await showTheme(page, theme);
        // A theme changes only colours, so the other rules need checking just once.
        const rules = theme === THEMES[0] ? ALL_RULES : COLOUR_RULES;
        expect.soft(await violations(page, rules), `${name} in ${theme}`).toEqual([]);
      }
    });
  });
}
