import { CARDS, KITTEN } from '@ninelives/events';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, screenshots, speak, useSharedSite } from './browser.ts';
import { outOfReach, readable, smallPrint } from './fit.ts';
import {
  button,
  dockButton,
  expectHeadline,
  expectSent,
  expectText,
  handCard,
  ready,
  sheet,
  stagingOn,
} from './table-page.ts';

async function leave(page) {
  await button(page, 'Let a bot play for me').click();
  await button(page, 'Hand it over').click();
  await dockButton(page, 'I’m back').waitFor();
}

describeInBrowser('how the table behaves', (open) => {
  const sit = stagingOn(useSharedSite(), open);
  const attacked = { hands: [[], ['attack']], turn: 1, drawPile: ['skip', 'favor', 'nope', KITTEN] };
  const attack = (match) => match.seat(1).plays('attack');

  it('neither a double click on the pile nor a held key draws twice, however slow', async () => {
    const { match, page } = await sit('original', attacked, { before: attack });
    await ready(page);
    await button(page, 'Draw from the pile').hover();

    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await handCard(page, 'Skip').waitFor();
      await ready(page);
    }
    await page.locator('body').dispatchEvent('keydown', { key: 'd', repeat: true });

    // Frames keep their order, so a second draw would have come before this.
    await leave(page);
    expect(match.sent).toEqual([{ prompt: 2, move: { type: 'draw' } }]);
  });

  it('a press that comes just after the prompt has changed answers nothing', async () => {
    const { match, page } = await sit('original', attacked);
    const pressed = page.evaluate(
      () =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            const pile = document.querySelector('[aria-label="Draw from the pile"]');
            if (!pile) return;
            observer.disconnect();
            resolve(pile.click());
          });
          observer.observe(document.body, { childList: true, subtree: true });
        }),
    );
    await match.shownOn(page);
    attack(match);
    await pressed;

    await leave(page);
    expect(match.sent).toEqual([]);
  });

  it('a hand with no Nope is asked like any other, and "Pass until my turn" passes even with one', async () => {
    const hands = [['skip'], ['shuffle', 'shuffle', 'favor', 'skip', 'nope', 'nope']];
    const { match, page } = await sit('original', { hands, turn: 1 });

    match.seat(1).plays('shuffle');
    await ready(page);
    expect(await dockButton(page, 'Nope! You hold none').isDisabled()).toBe(true);
    expect(match.sent).toEqual([]);

    await dockButton(page, 'Pass until my turn').click();
    await expect.poll(() => match.position.prompt).toBe('turn');
    match.seat(1).plays(['nope', 'nope'], { target: 0 });
    await expect.poll(() => match.position.prompt).toBe('turn');
    await expectSent(match).toEqual([{ type: 'pass' }, { type: 'pass' }]);

    const other = await sit('original', {
      hands: [
        ['nope', 'skip'],
        ['skip', 'shuffle'],
      ],
      turn: 1,
    });
    await dockButton(other.page, 'Pass until my turn').click();
    other.match.seat(1).plays('skip');
    await expectHeadline(other.page).toBe('Your turn');
    other.match.seat(0).plays('skip').allPass().seat(1).plays('shuffle');
    await dockButton(other.page, 'Nope! Cancel Shuffle').click();
    await expectSent(other.match).toEqual([{ type: 'pass' }, { type: 'nope' }]);
  });

  it('a whole turn is played by keyboard', async () => {
    const hands = [['defuse', 'nope', 'favor'], ['nope']];
    const { match, page } = await sit('original', { hands, drawPile: [KITTEN, 'skip', 'skip'] });
    const press = async (headline, ...keys) => {
      await expectHeadline(page).toBe(headline);
      await ready(page);
      for (const key of keys) await page.keyboard.press(key);
    };

    await press('Your turn', 'ArrowRight', 'Space', 'Escape', 'End', 'Enter', 'p');
    await expectHeadline(page).toBe('You play Favor on Bo');
    await match.seat(1).nopes().shownOn(page);
    await press('You play Favor on Bo', 'n');
    await press('Your turn', 'd');
    await press('You drew a kitten!', 'p');
    await press('Hide the kitten', 'End', 'ArrowLeft', 'p');

    await expectSent(match).toEqual([
      { type: 'play', cards: ['favor'], target: 1 },
      { type: 'nope' },
      { type: 'draw' },
      { type: 'defuse' },
      { type: 'hide', positions: [1] },
    ]);
  });

  it('five seats and a hand of twenty are all within reach on any screen, with no scrolling', async () => {
    const twenty = [...CARDS.slice(2, 9), ...CARDS.slice(10, 17), ...CARDS.slice(22, 26), 'nope', 'nope'];
    const names = ['Ada', 'W'.repeat(32), '<b>Cy</b>', '\u202eنیلوفر', 'Ed'];
    const position = { hands: [twenty, twenty, ['nope'], ['nope'], ['nope']], names, bots: [4], turn: 1 };
    const { page } = await sit('zombie', position, {
      size: 'phone',
      before: (match) => match.seat(1).plays('favor', { target: 0 }),
    });
    expect(await page.locator('[data-hand] [data-card]').count()).toBe(20);
    await expectText(page.locator('[data-seat="2"]')).toBe('<b>Cy</b>');
    await screenshots(page, 'table-crowded');

    for (const [language, width, height] of [
      ['en', 1280, 800],
      ['en', 740, 360],
      ['pt-BR', 360, 640],
      ['fa', 360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await speak(page, language);
      await expect.poll(() => outOfReach(page), { message: `${language} at ${width}×${height}` }).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      const [clock, words] = await Promise.all(
        ['[role="timer"]', '[data-detail]'].map((part) => page.locator(part).boundingBox()),
      );
      expect(clock.y, 'the clock stands beside the words').toBeLessThan(words.y);
    }
    await expectAccessible(page);
    expect(await smallPrint(page)).toEqual([]);

    const xOfFocus = () => page.evaluate(() => document.activeElement.getBoundingClientRect().x);
    await page.keyboard.press('Home');
    const first = await xOfFocus();
    await page.keyboard.press('ArrowLeft');
    expect(first - (await xOfFocus())).toSatisfy((step) => step > 44 && step < 120);

    await speak(page, 'en');
    await button(page, 'Show effects').click();
    expect(new Set(await readable(page))).toEqual(new Set(twenty));
  });

  it('a player is called by the title, by a sound that can be turned off, and through a screen reader', async () => {
    const drawPile = ['skip', 'skip', 'skip', KITTEN];
    const { match, page } = await sit('original', { hands: [[], []], turn: 1, drawPile, clock: { turnMs: 90_000 } });
    await page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...when) {
        window.tones = (window.tones ?? 0) + 1;
        start.apply(this, when);
      };
    });
    const tones = () => page.evaluate(() => window.tones ?? 0);
    await dockButton(page, 'Pass until my turn').click();

    match.seat(1).draws();
    await expect.poll(() => page.title()).toBe('🔔 Your turn · Nine Lives');
    await expectText(page.getByRole('log')).toMatch(/^Bo .* Your turn$/);
    await expect.poll(tones).toBe(2);
    const secondsLeft = async () => Number(await page.getByRole('timer').innerText());
    await expect.poll(secondsLeft).toSatisfy((seconds) => seconds > 0 && seconds < 90);

    await button(page, 'Sound').click();
    await match.seat(0).draws().shownOn(page);
    expect(await page.title()).not.toContain('🔔');
    await match.seat(1).draws().shownOn(page);
    expect(await tones()).toBe(2);
  });

  it('a lost connection shows itself and catches up, and a player who left can come back', async () => {
    const { match, page } = await sit('original', attacked);
    const banner = page.getByText('Connection lost. Reconnecting…');

    match.isDown = true;
    await match.dropSockets();
    await banner.waitFor();
    attack(match).run({ type: 'leave', seat: 0 });
    match.isDown = false;
    await banner.waitFor({ state: 'detached' });

    await dockButton(page, 'I’m back').click();
    await expectText(page.locator('[data-detail]')).toBe('Attacked! You have 2 turns to play.');
  });

  it('a seat goes to a bot only once its player has confirmed it', async () => {
    const { match, page } = await sit('original', attacked);
    await button(page, 'Let a bot play for me').click();
    await page.getByRole('dialog', { name: 'Hand your seat to a bot?' }).waitFor();
    await screenshots(page, 'table-leave');
    await page.keyboard.press('Escape');

    await attack(match).shownOn(page);
    expect(match.game.seats[0].away).toBeFalsy();

    await leave(page);
    expect(match.game.seats[0].away).toBe(true);
  });

  it.each([
    [true, ['boom', 'ghost', 'win']],
    [false, []],
  ])('a spectator sees the last explosion and the win (motion: %s)', async (motion, bursts) => {
    const { match, page } = await sit('original', { hands: [['skip'], ['nope']] }, { seat: null, motion });
    expect(await page.locator('[data-card]:not([data-card="back"]), [data-actions]').count()).toBe(0);
    await page.evaluate(() => {
      window.bursts = new Set();
      const note = () =>
        document.querySelectorAll('[data-burst]').forEach(({ dataset }) => void window.bursts.add(dataset.burst));
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });

    match.seat(0).draws().seat(0).explodes();

    await sheet(page, 'Bo wins!').waitFor();
    await expect.poll(() => page.locator('[data-motion] > *').count()).toBe(0);
    expect(await page.evaluate(() => [...window.bursts])).toEqual(bursts);
  });
});
