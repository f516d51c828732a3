import axe from 'axe-core';

export const ALL_RULES = { rules: { 'target-size': { enabled: true } } };
export const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** What axe finds on the screen, a line for each element. */
export async function violations(page, options = ALL_RULES) {
  // Sending axe to the page costs more than running it, so each page gets it once.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (given) => {
    const results = await window.axe.run({ ...given, resultTypes: ['violations'] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
  }, options);
}
