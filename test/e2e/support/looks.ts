export const SIZES = [
  [320, 568],
  [360, 640],
  [568, 320],
  [820, 1180],
  [1440, 900],
];
export const THEMES = ['light', 'dark', 'contrast-light', 'contrast-dark'];

export async function showTheme(page, theme) {
  await page.emulateMedia({ colorScheme: theme.replace('contrast-', '') });
  await page.evaluate(
    (name) => (document.documentElement.dataset.theme = name),
    theme.split('-')[0],
  );
}
