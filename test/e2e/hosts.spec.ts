import {
  button,
  expect,
  expectState,
  test as base,
  untilOfflineReady,
  winHangman,
} from './support/app.ts';

// These hosts make the browser refuse the inline script, which the usual watchdog would report.
const test = base.extend({
  watchdog: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    await use(undefined);
    expect(faults).toEqual([]);
  },
});

const STRICT = { 'content-security-policy': "script-src 'self'" };

const minify = (page) =>
  page
    .replace(/<!--.*?-->|^\s*\/\/.*?$/gms, '')
    .replace(/\s+/g, ' ')
    .replace(/> </g, '><')
    .replace(/="([\w./-]+)"(?=[ >])/g, '=$1')
    .replace(/<\/(head|body|html)>/g, '');

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const hosts = {
    'allows no inline script': (site) => (site.headers = STRICT),
    'minifies the page': (site) => (site.rewritePage = minify),
    'parses the page and writes it out again': (site, page) => {
      const rewrite = (text) =>
        `<!DOCTYPE html>${new DOMParser().parseFromString(text, 'text/html').documentElement.outerHTML}`;
      return page.evaluate(rewrite, site.page).then((text) => (site.rewritePage = () => text));
    },
  };
  for (const [habit, setUp] of Object.entries(hosts)) {
    test(`on a host that ${habit}, it plays online and offline`, async ({ page, open, site }) => {
      await setUp(site, page);
      await open('hangman');
      await winHangman(page);
      await untilOfflineReady(page);
      await site.stop();
      await page.reload();
      await expectState(page, 'won');
      await open('wheel');
    });
  }
});

base('the page’s own policy allows its files and its one inline script', async ({ page, open }) => {
  await open('hangman');
  const policy = page.locator('meta[http-equiv=Content-Security-Policy]');
  await expect(policy).toHaveAttribute('content', /script-src 'self' 'sha256-[^' ]+';/);
});

test('the chosen theme shows before the app arrives', async ({ page, open, site }) => {
  await open('settings', 'settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a first visit that gets only the page says so, and can try again', async ({ page, site }) => {
  site.cut = /^assets/;
  await page.goto(`${site.url}#/hangman`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.cut = undefined;
  await button(page, 'Try again').click();
  await expectState(page, 'playing');
});

test('with no inline script and no motion, a missing app is still explained', async ({
  page,
  site,
}) => {
  Object.assign(site, { headers: STRICT, cut: /\.js$/ });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  // Nothing could make it work.
  await expect(button(page, 'Try again')).toBeHidden();
});
