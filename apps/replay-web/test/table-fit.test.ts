import { expect, it } from 'vitest';
import { LANGUAGES } from '../src/i18n/language.ts';
import { describeInBrowser, screenshots, speak, useSharedSite } from './browser.ts';
import { readable, restylesForAWord } from './fit.ts';
import { sheet, stagingOn } from './table-page.ts';

/** Whether any point lies in both an element of `selector` and one of `other`, by their turned and rounded shapes. */
const overlap = (page, selector, other) =>
  page.evaluate(
    ([ones, others]) => {
      if (!document.querySelector(ones) || !document.querySelector(others)) throw new Error('Nothing to compare.');
      return [...document.querySelectorAll(ones)].some((one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        for (let x = left; x < right; x += 2)
          for (let y = top; y < bottom; y += 4) {
            const stack = document.elementsFromPoint(x, y);
            if (stack.includes(one) && stack.some((part) => part.matches(others))) return true;
          }
        return false;
      });
    },
    [selector, other],
  );

describeInBrowser('what fits on a 360 px phone', (open) => {
  const sit = stagingOn(useSharedSite(), open);

  it('the stamp of a Nope chain covers neither the discards nor the tools', async () => {
    const hands = [['nope', 'defuse'], ['attack', 'nope'], ['nope'], ['skip'], ['skip']];
    const before = (match) => match.seat(1).plays('attack').seat(2).nopes().seat(1).nopes();
    const { page } = await sit('original', { hands, turn: 1 }, { size: 'phone', before });
    await screenshots(page, 'table-chain');

    for (const language of LANGUAGES) {
      await speak(page, language);
      for (const other of ['[data-place="discard"] [data-card]', '[data-tools] button'])
        await expect.poll(() => overlap(page, '[data-verdict] > *', other), { message: language }).toBe(false);
    }
  });

  it('eight different cards show their names and effects with no tap, in every language', async () => {
    const eight = ['defuse', 'nope', 'attack', 'skip', 'see-the-future', 'shuffle', 'favor', 'hairy-potato-cat'];
    const { page } = await sit('original', { hands: [eight, []] }, { size: 'phone' });
    await page.setViewportSize({ width: 360, height: 640 });

    for (const language of LANGUAGES) {
      await speak(page, language);
      await expect.poll(() => readable(page), { message: language }).toEqual(eight);
    }
  });

  it('the nearest seat has room for a name of eleven letters', async () => {
    const position = { hands: [['skip'], []], names: ['Bartholomew', 'Bo'] };
    const { page } = await sit('original', position, { size: 'phone' });
    await page.evaluate(() => document.fonts.ready);

    const cut = await page.locator('[data-near] bdi').evaluate((name) => name.scrollWidth - name.clientWidth);

    expect(cut).toBe(0);
  });

  it('the longest name leaves room for what is played', async () => {
    const position = { hands: [['nope'], ['favor']], names: ['Ada', 'W'.repeat(32)], turn: 1 };
    const before = (match) => match.seat(1).plays('favor', { target: 0 });
    const { page } = await sit('original', position, { size: 'phone', before });
    const headline = page.locator('[data-headline]');

    for (const language of LANGUAGES) {
      await speak(page, language);
      const spill = () => headline.evaluate((line) => line.offsetHeight - line.parentElement.offsetHeight);
      await expect.poll(spill, { message: language }).toBeLessThanOrEqual(0);
    }
  });

  it('a hint is whole under a headline of two lines', async () => {
    const position = { hands: [['nope'], ['favor'], ['nope']], names: ['Alexandra', 'Bartholomew', 'Cy'], turn: 1 };
    const before = (match) => match.seat(1).plays('favor', { target: 0 }).seat(2).nopes();
    const { page } = await sit('original', position, { size: 'phone', before });
    const hint = page.locator('[data-headline] + *');

    for (const language of LANGUAGES) {
      await speak(page, language);
      const hidden = () => hint.evaluate((line) => line.scrollWidth - line.clientWidth);
      await expect.poll(hidden, { message: language }).toBe(0);
    }
  });

  it('a new word costs no restyling of the table, in a match or in the guided one', async () => {
    const { page } = await sit('original', { hands: [['skip'], []] }, { size: 'phone' });
    await expect.poll(() => restylesForAWord(page)).toBe(0);

    await page.goto('/learn');
    await expect.poll(() => restylesForAWord(page)).toBe(0);
  });

  it('the panel at the end needs no scrolling', async () => {
    const position = { hands: [[], ['nope'], [], [], []], dead: [2, 3, 4] };
    const { match, page } = await sit('original', position, { size: 'phone', seat: 1 });
    match.seat(0).draws().seat(0).explodes();
    const panel = sheet(page, 'You win!');
    await panel.waitFor();
    await screenshots(page, 'table-end');

    expect(await panel.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });
});
