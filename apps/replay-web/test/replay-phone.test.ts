import { KITTEN } from '@ninelives/events';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSharedSite } from './browser.ts';
import { button, region } from './finding.ts';
import { logWith } from './logs.ts';
import { StagedMatch } from './staged-match.ts';
import { expectSeq, inspectedOn, isInSight, showLog, smallPrintOn, storyOn, timeline } from './viewer.ts';

const log = logWith(['noped', 'revived'], { names: ['Ana', 'Bo', 'Cy', 'نرگس', 'Ed'] });

const SCREENS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 390, height: 844 },
];

describeInBrowser('the replay on a phone', (open) => {
  const site = useSharedSite();
  const replay = async (options) => showLog(await open(`${site.url}/open?at=60`, { size: 'phone', ...options }), log);

  it.each(['en', 'fa'])(
    'shares one screen either way up, and a sheet leaves the table in view, in %s',
    async (locale) => {
      const page = await replay({ locale });
      await page.getByTestId('odds').waitFor({ state: 'attached' });
      const table = page.locator('section[data-seq]');
      const play = page.locator('button:has(.lucide-play)');
      const sentence = page.locator('section > [role=status]:has(+ * [type=range])');
      const story = page.getByRole('tab').first();

      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        const where = JSON.stringify(screen);
        for (const part of [table, sentence, page.locator('[data-kind]').last(), play, story])
          await expect.poll(() => isInSight(part), { message: `${part} ${where}` }).toBe(true);
        expect(await smallPrintOn(page), where).toEqual([]);

        await story.tap();
        for (const part of [table, play, page.locator('[aria-current=step]')])
          await expect.poll(() => isInSight(part), { message: `${part} ${where}` }).toBe(true);
        expect((await table.boundingBox()).height, where).toBeGreaterThanOrEqual(260);
        await page.keyboard.press('Escape');
        expect(await page.getByRole('tabpanel').count()).toBe(0);
      }
      await expectAccessible(page);
    },
  );

  it('goes to the very mark that is tapped, also by a finger that is off its middle and slides', async () => {
    const page = await replay();
    await page.locator('[data-kind]').first().waitFor();
    const marks = await page.locator('[data-kind]').all();
    expect(marks.length).toBeGreaterThan(8);

    for (const [index, mark] of marks.entries()) {
      const { x, y, width, height } = await mark.boundingBox();
      const [across, down] = [x + width / 2 + (index % 2 ? 9 : -9), y + height / 2];
      await page.mouse.move(across, down);
      await page.mouse.down();
      await page.mouse.move(across + 4, down);
      await page.mouse.up();
      await expectSeq(page, await mark.getAttribute('data-seq'));
    }
  });

  it('says whose odds the chart gives, where the table shows the true cards', async () => {
    const page = await replay();
    const label = page.getByText('Kitten on the next draw');
    await expect.poll(() => label.innerText()).toMatch(/^Kitten on the next draw, as a spectator saw it/);

    await page.getByRole('combobox').selectOption({ index: 2 });

    await expect.poll(() => label.innerText()).not.toContain('spectator');
  });

  it('says what the cards of the nearest hand do, when one is tapped', async () => {
    const page = await replay();
    await page.setViewportSize(SCREENS[0]);
    const stack = page.locator('[data-place="hand-0"] li').first();
    const effect = await stack.locator('[data-effect]').textContent();

    await stack.tap();

    await page.getByRole('dialog', { name: 'Ana' }).getByText(effect).waitFor();
  });

  async function rewound() {
    const match = new StagedMatch('original', { hands: [['skip'], ['favor']], drawPile: ['nope', KITTEN, 'attack'] });
    const page = await open(`${site.url}/open`, { size: 'phone' });
    // The server has never heard of a staged match, so it has no receipt to give.
    tolerate(page, /staged/);
    await match.show(page, 1, '?at=5&seat=0');
    const bar = region(page, 'At the live table');
    await bar.waitFor();
    return { match, page, bar };
  }

  it('rewinds a live match as far as the seat saw it, and keeps the call and the clock in sight', async () => {
    const { match, page, bar } = await rewound();
    await page.evaluate(() => {
      window.tones = 0;
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (...given) {
        window.tones++;
        start.apply(this, given);
      };
    });
    await page.getByRole('tab', { name: 'Story' }).tap();
    expect(await page.evaluate(() => window.tones)).toBe(0);

    match.seat(0).draws();

    await bar.getByText('Your turn').waitFor();
    await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
    expect(await page.title()).toContain('Your turn');
    await expectSeq(page, 5);
    expect(await storyOn(page).last().textContent()).toContain('Ada draws a card.');
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      for (const part of [bar.getByRole('timer'), bar.getByRole('status'), button(bar, 'Back to live')])
        await expect.poll(() => isInSight(part)).toBe(true);
    }
    await screenshots(page, 'replay-live');
    await page.getByRole('tab', { name: 'More' }).tap();
    expect(await page.getByLabel('Perspective').locator('option').count()).toBe(2);
    expect(await button(page, 'Download the log').count()).toBe(0);
    await page.keyboard.press('End');
    await expectSeq(page, match.game.seq);
    expect((await inspectedOn(page))[0]).not.toHaveProperty('card');

    await page.waitForURL(`**?at=${match.game.seq}&seat=1`);
    await page.reload();
    await button(bar, 'Back to live').tap();
    await timeline(page).waitFor({ state: 'detached' });
    expect(page.url()).toBe(`${site.url}/matches/staged`);
  });

  it('says in a rewound match that the connection is lost, that a bot has the seat, and that it has ended', async () => {
    const { match, page, bar } = await rewound();

    match.isDown = true;
    await match.dropSockets();
    await bar.getByText('Connection lost').waitFor();
    match.run({ type: 'leave', seat: 1 });
    match.isDown = false;
    await bar.getByText('A bot is playing for you.').waitFor();
    await button(bar, 'I’m back').tap();
    await expect.poll(() => match.game.seats[1].away).toBeFalsy();

    await page.evaluate(() => history.pushState(null, '', '?at=5'));
    await bar.waitFor();
    match.seat(0).draws().seat(1).draws();
    if (match.game.prompt) match.seat(1).explodes();
    await bar.getByText(/Ada.* wins/).waitFor();
    await expectSeq(page, 5);
    await button(bar, 'See the result').tap();
    await timeline(page).waitFor({ state: 'detached' });
  });
});
