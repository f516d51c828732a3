import {
  announcement,
  board,
  button,
  expect,
  expectState,
  figure,
  finger,
  giveUp,
  layoutFaults,
  link,
  openRound,
  playAgain,
  reachLevel,
  skipLesson,
  tableRows,
  test,
  untilOfflineReady,
  wheelButtons,
  winWheel,
} from './support/app.ts';

async function pointsOf(page, word) {
  const boxes = await Promise.all(wheelButtons(page, word).map((letter) => letter.boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

const ways = {
  async 'touch drag'(page, word) {
    const [touch, [first, ...rest]] = [await finger(page), await pointsOf(page, word)];
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    await touch('touchEnd');
  },
  async mouse(page, word) {
    const [first, ...rest] = await pointsOf(page, word);
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 4 });
    await page.mouse.up();
  },
  async 'taps alone'(page, word) {
    for (const letter of wheelButtons(page, word)) await letter.tap();
    await button(page, 'Submit word').tap();
  },
  'keyboard alone': (page, word) => page.keyboard.type(`${word}\n`),
};

for (const [way, spell] of Object.entries(ways)) {
  test(`the lesson and a level are finished by ${way}`, async ({ page, open }) => {
    await open('wheel');
    await expect(page.getByText('Spell START to begin')).toBeVisible();
    await spell(page, 'start');
    await playAgain(page, 'Next level');
    for (const word of (await openRound(page, 'wheel')).puzzle.words) await spell(page, word);
    await expectState(page, 'won');
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await expect(page.locator('.glossary dd').first()).not.toBeEmpty();
  });
}

test('moving back unspells, a second finger is ignored, and a cancelled drag submits nothing', async ({
  page,
  open,
}) => {
  await open('wheel');
  const [touch, [s, t, a, r]] = [await finger(page), await pointsOf(page, 'star')];
  await touch('touchStart', { ...s, id: 0 });
  for (const point of [t, a, t]) await touch('touchMove', { ...point, id: 0 });
  await expect(page.locator('ink-slate')).toHaveText('ST');
  await touch('touchStart', { ...t, id: 0 }, { ...r, id: 1 });
  await touch('touchMove', { ...a, id: 0 }, { ...r, id: 1 });
  await expect(page.locator('ink-slate')).toHaveText('STA');
  await touch('touchCancel');
  await expect(page.locator('[aria-pressed=true][data-letter]')).toHaveCount(0);
  await expect(announcement(page)).toBeEmpty();
});

test('each kind of word gets its own feedback, and one sent early waits for the list', async ({
  page,
  open,
  site,
}) => {
  let deliver;
  const held = new Promise((resolve) => (deliver = resolve));
  site.delay = (path) => (path.includes('accepted') ? held : 0);
  await open('wheel');
  await page.keyboard.type('star\n');
  await expect(page.locator('ink-slate')).toContainText('Checking');
  deliver(0);
  await expect(announcement(page)).toHaveText('star: bonus word.');
  for (const [word, verdict] of [
    ['star', 'already found'],
    ['at', 'too short'],
    ['trs', 'not in our word list'],
  ]) {
    await page.keyboard.type(`${word}\n`);
    await expect(announcement(page)).toContainText(`${word}: ${verdict}`);
  }
  await button(page, 'Bonus words').click();
  await expect(page.getByRole('listitem')).toHaveText(['star']);
});

test('hints, a shuffle and found words survive a reload, and hints a restart', async ({
  page,
  open,
}) => {
  await open('wheel');
  const { words, rack } = await skipLesson(page);
  const clueOf = (word) => tableRows('answers').find((row) => row[0] === word)[2];
  const letters = async () =>
    (await page.locator('[data-letter]').allTextContents()).join('').toLowerCase();
  await page.keyboard.type(`${words[0]}\n`);
  await page.getByRole('button', { name: 'Row 1' }).click();
  await expect(page.locator('.tip')).toContainText(clueOf(words[0]));
  await button(page, 'Hint').click();
  const row = page.getByRole('group', { name: 'Row 2' });
  await button(row, 'Clue').click();
  await expect(row).toContainText(clueOf(words[1]));
  await button(row, 'Letter').click();
  await button(page, 'Shuffle').click();
  await expect.poll(letters).not.toBe(rack);
  await expect.poll(async () => (await openRound(page, 'wheel')).moves).toHaveLength(4);
  const before = [await board(page), await letters()];

  await page.reload();
  await expectState(page, 'playing');
  expect([await board(page), await letters()]).toEqual(before);
  await button(page, 'Restart').click();
  await button(page.getByRole('dialog'), 'Restart').click();
  await expect.poll(async () => (await board(page)).replaceAll('_', '')).toBe(words[1][0]);
  await winWheel(page);
  await expect(figure(page, 'score')).toHaveText(String(words.join('').length * 10 - 20));
});

test('giving up shows the words and moves on; the replay earns one star', async ({
  page,
  open,
}) => {
  await open('wheel');
  const { words } = await skipLesson(page);
  await giveUp(page);
  expect(await board(page)).toBe(words.join(''));
  await playAgain(page, 'Next level');
  await expect(figure(page, 'level')).toHaveText('2');
  await link(page, 'Levels').click();
  await link(page, /^Level 1/).click();
  await winWheel(page);
  await expect(page.getByRole('img', { name: '1 of 3 stars' })).toBeVisible();
  await playAgain(page, 'Next level');
  await expect(figure(page, 'level')).toHaveText('2');
  await open('wheel/9', 'page');
});

test('the fullest level fits with the wheel on the smallest screens', async ({ page, open }) => {
  const letters = (row) => row[2].length;
  const [level] = tableRows('levels').reduce((most, row) =>
    letters(row) > letters(most) ? row : most,
  );
  await open('wheel');
  await reachLevel(page, Number(level));
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await layoutFaults(page, 'ink-tile, ink-wheel, .game button')).toEqual([]);
  }
});

test.describe('with the server stopped', () => {
  test.use({ serviceWorkers: 'allow' });

  test('bonus words, the last level and endless play all work', async ({ page, open, site }) => {
    await open('', 'menu');
    await untilOfflineReady(page);
    await site.stop();
    await open('wheel');
    await page.keyboard.type('tarts\n');
    await expect(figure(page, 'bonus')).toHaveText('1');
    await skipLesson(page);
    await reachLevel(page, 2000);
    await winWheel(page);
    await playAgain(page, 'Next level');
    expect((await winWheel(page)).level).toBe(2001);
  });
});

test('a skipped lesson is not listed as a loss', async ({ page, open }) => {
  await open('wheel');
  await skipLesson(page);
  await open('stats', 'stats');
  await expect(page.locator('.past-round')).toHaveAccessibleName(/^Skipped:.*Not counted$/);
});
