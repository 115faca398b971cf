import { KITTEN } from '@ninelives/events';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSite } from './browser.ts';
import { link } from './finding.ts';
import {
  button,
  dockButton,
  expectHeadline,
  expectSent,
  expectText,
  pick,
  ready,
  remark,
  sheet,
  stagingOn,
  story,
} from './table-page.ts';

const picked = (page) => page.locator('[data-held][aria-pressed="true"]');
const arrows = (page) =>
  page
    .locator('[data-deed]')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.deed} ${dataset.from}>${dataset.to}`));

describeInBrowser('a first-timer on a phone', (open) => {
  const site = useSite();
  const sit = stagingOn(site, open);

  it('changes their mind on their turn, and never draws by mistake', async () => {
    const hands = [['defuse', 'see-the-future', 'attack', 'shuffle', 'tacocat'], []];
    const { match, page } = await sit('original', { hands, drawPile: ['skip', 'nope', KITTEN] }, { size: 'phone' });

    await ready(page);
    await pick(page, 'Defuse');
    await expectText(remark(page)).toBe('Keep it for when you draw a kitten.');
    await page.locator('[data-actions] [data-look="main"]').tap({ force: true });
    await page.locator('[data-place="draw"]').tap();
    await page.keyboard.press('d');

    await pick(page, 'See the Future');
    await dockButton(page, 'Play See the Future').tap();
    await sheet(page, 'The top of the pile').waitFor();
    await expect.poll(() => page.evaluate(() => document.activeElement.matches('section[data-seq] *'))).toBe(true);
    await page.keyboard.press('Escape');
    expect(await sheet(page, 'The top of the pile').count()).toBe(0);

    await pick(page, 'Shuffle', 'Attack');
    await expectText(picked(page)).toMatch(/^Attack [^×]*turns\.$/);
    await dockButton(page, 'Play Attack').tap();
    await expectSent(match).toEqual([
      { type: 'play', cards: ['see-the-future'] },
      { type: 'play', cards: ['attack'] },
    ]);
    await expectHeadline(page).toBe('Bo’s turn');
    expect(await page.evaluate(() => document.activeElement.matches('section[data-seq] *'))).toBe(true);
  });

  it('reads cards and the rules out of turn, which neither plays nor gives anything', async () => {
    const hands = [['defuse', 'nope', 'skip'], ['favor']];
    const { match, page } = await sit('original', { hands, turn: 1 }, { size: 'phone' });

    await pick(page, 'Defuse');
    await expectText(remark(page)).toBe('Defuse: Survive a kitten, then hide it in the pile.');
    await button(page, 'Rules').tap();
    const rules = page.getByRole('dialog', { name: 'How to play' });
    await expectText(rules).toContain('Be the last player alive');
    match.seat(1).plays('favor', { target: 0 });
    await expectText(rules).toContain('Bo plays Favor on you');
    await screenshots(page, 'table-rules');
    await expectAccessible(page);
    await button(rules, 'Back to the table').tap();

    await expectText(page.locator('[data-detail]')).toBe('You must give them a card of your choice.');
    await ready(page);
    await pick(page, 'Nope', 'Defuse');
    await dockButton(page, 'Pass').tap();
    await expectHeadline(page).toBe('Give Bo a card');
    expect(await picked(page).count()).toBe(0);
    expect(await dockButton(page, 'Give').isDisabled()).toBe(true);

    await pick(page, 'Skip');
    await dockButton(page, 'Give Skip').tap();
    await expectSent(match).toEqual([{ type: 'pass' }, { type: 'give', card: 'skip' }]);
  });

  it('can say who did what to them, also after reloading and after leaving the page', async () => {
    const hands = [['tacocat', 'tacocat', 'tacocat', 'attack', 'skip'], ['skip'], ['nope']];
    const { match, page } = await sit('original', { hands }, { size: 'phone' });
    const lastTwo = async () => {
      await expectText(story(page).nth(-2)).toMatch(/^You play three .*Bo holds no Defuse, so you get nothing/);
      await expectText(story(page).last()).toMatch(/^You play Attack ?\. Cy stops you with Nope/);
      await expect.poll(() => arrows(page)).toEqual(['nope 2>0']);
    };

    match.seat(0).plays(['tacocat', 'tacocat', 'tacocat'], { target: 1, name: 'defuse' }).allPass();
    await expect.poll(() => arrows(page)).toEqual(['tacocat 0>1']);
    match.seat(0).plays('attack').seat(2).nopes().allPass();
    await lastTwo();
    await screenshots(page, 'table-story');

    await pick(page, 'Skip');
    await page.reload();
    await lastTwo();
    expect(await picked(page).count()).toBe(0);

    await link(page, 'Nine Lives').tap();
    await link(page, 'New here? Learn in two minutes').waitFor();
    match.run({ type: 'leave', seat: 0 });
    await page.goBack();
    await expectText(page.locator('[data-detail]')).toMatch(/^You step.* a bot/);
    await dockButton(page, 'I’m back').tap();
    await dockButton(page, 'Draw a card').waitFor();
  });

  it('sees at once that the phone has gone offline', async () => {
    const { match, page } = await sit('original', { hands: [['skip'], []] }, { size: 'phone' });
    const banner = page.getByText('Connection lost. Reconnecting…');
    tolerate(page, /INTERNET_DISCONNECTED/);

    // The open socket goes on beating, so only the browser's word can bring the banner.
    match.isDown = true;
    await page.context().setOffline(true);
    await banner.waitFor();
    match.isDown = false;
    await page.context().setOffline(false);
    await banner.waitFor({ state: 'detached' });
  });

  it('finds the lesson from a light first page, skips it, comes back, strays and wins', async () => {
    const page = await open(site.url, { size: 'phone' });
    const coach = page.locator('[data-coach]');
    const start = link(page, 'New here? Learn in two minutes');
    await start.waitFor();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name, encodedBodySize }) => (name.endsWith('.js') ? encodedBodySize : [])),
    );
    expect(scripts.reduce((sum, bytes) => sum + bytes, 0)).toSatisfy((bytes) => bytes > 50_000 && bytes < 200_000);

    await start.tap();
    await link(page, 'Skip the lesson').tap();
    await start.tap();
    await screenshots(page, 'learn');
    await expectAccessible(page);
    await dockButton(page, 'Draw a card').tap();
    await dockButton(page, 'Pass').tap();
    await expectText(coach).toMatch(/^Not this time\. Mochi attacks/);
    await dockButton(page, 'Nope! Cancel Attack').tap();
    await expectText(coach).toContain('Tap Tacocat twice');
    await pick(page, 'Tacocat', 'Tacocat');
    await dockButton(page, 'Play Two alike on Mochi').tap();
    await dockButton(page, 'Draw a card').tap();
    await dockButton(page, 'Defuse').tap();
    await dockButton(page, 'Hide it here').tap();

    await link(sheet(page, 'You win!'), 'Play for real').waitFor();
    await screenshots(page, 'learn-end');
  });
});
