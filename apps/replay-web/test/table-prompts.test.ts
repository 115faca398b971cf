import { KITTEN } from '@ninelives/events';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, screenshots, useSharedSite } from './browser.ts';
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
} from './table-page.ts';

describeInBrowser('each prompt at the table', (open) => {
  const sit = stagingOn(useSharedSite(), open);
  const play = (cards, choices) => ({ type: 'play', cards, ...choices });

  it('See the Future shows three cards, marks them on the pile and settles the chance of exploding', async () => {
    const drawPile = [KITTEN, 'skip', 'nope', 'favor'];
    const { match, page } = await sit('original', { hands: [['see-the-future'], []], drawPile }, { size: 'phone' });
    await expectText(page.locator('[data-risk]')).toBe('25% to explode');

    await pick(page, 'See the Future');
    await dockButton(page, 'Play See the Future').tap();

    const seen = sheet(page, 'The top of the pile');
    await expectText(seen).toMatch(/Exploding Kitten.*On the very top Skip.*Under 1 card Nope.*Under 2 cards/);
    await screenshots(page, 'table-future');
    await expectAccessible(page);
    const marks = page.getByRole('list', { name: /Known cards/ }).getByRole('img');
    expect(await marks.evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel))).toEqual([
      'Exploding Kitten',
      'Skip',
      'Nope',
    ]);
    await expectText(page.locator('[data-risk]')).toBe('100% to explode');
    await expectSent(match).toEqual([play(['see-the-future'])]);
  });

  it('a pair steals from the seat that is clicked, a triple names a card, and five take a discard', async () => {
    const five = ['skip', 'attack', 'favor', 'shuffle', 'nope'];
    const mine = ['beard-cat', 'beard-cat', 'tacocat', 'tacocat', 'tacocat', ...five];
    const { match, page } = await sit('original', { hands: [mine, ['defuse', 'skip'], ['cattermelon']] });

    await ready(page);
    await pick(page, 'Beard Cat', 'Beard Cat');
    await button(page.locator('[data-seat="2"]'), 'Play Two alike on Cy').click();
    await expectHeadline(page).toBe('You play Two alike on Cy');
    match.allPass();
    await expectText(sheet(page, 'You got this from Cy')).toContain('Cattermelon');

    await pick(page, 'Tacocat', 'Tacocat', 'Tacocat');
    await dockButton(page, 'Play Three alike on Bo').click();
    await expectAccessible(page);
    await button(sheet(page, 'Name the card that you want'), 'Defuse').click();
    await expectHeadline(page).toBe('You play Three alike on Bo, for Defuse');
    await match.allPass().shownOn(page);

    await pick(page, 'Skip');
    await dockButton(page, 'Combo').click();
    await pick(page, 'Attack', 'Favor', 'Shuffle', 'Nope');
    await dockButton(page, 'Play Five different').click();
    const names = sheet(page, 'Name the card that you want').getByRole('button');
    await expectText(names).toBe('Nope Attack Skip Shuffle Favor Tacocat Beard Cat');
    await names.getByText('Tacocat').click();

    await expectSent(match).toEqual([
      play(['beard-cat', 'beard-cat'], { target: 2 }),
      play(['tacocat', 'tacocat', 'tacocat'], { target: 1, name: 'defuse' }),
      play(five, { name: 'tacocat' }),
    ]);
  });

  it('a card that cannot be played says why', async () => {
    const { page } = await sit('zombie', { hands: [['electrocat', 'grave-robber', 'clone', 'dig-deeper'], []] });

    for (const [card, reason] of [
      ['Clone', 'There is nothing on top of the discards to clone.'],
      ['Electrocat', 'This card does nothing alone. Two alike steal a card.'],
      ['Grave Robber', 'This needs a dead player, and everyone is alive.'],
      ['Dig Deeper', 'This needs two cards in the draw pile.'],
    ]) {
      await pick(page, card);
      await expectText(remark(page)).toBe(reason);
      await dockButton(page, 'Put back').click();
    }
  });

  it('the Nope button says what it would do as the chain turns, and a Favor that stands is given', async () => {
    const hands = [['nope', 'skip', 'defuse'], ['favor', 'nope'], ['nope']];
    const { match, page } = await sit('original', { hands, turn: 1 }, { size: 'phone', scheme: 'dark' });

    match.seat(1).plays('favor', { target: 0 });
    await expectHeadline(page).toBe('Bo plays Favor on you');
    await expectText(page.locator('[data-verdict]')).toBe('Yes unless Noped');
    await dockButton(page, 'Nope! Cancel Favor').waitFor();

    match.seat(2).nopes();
    await expectText(page.locator('[data-verdict]')).toBe('No 1 Nope');
    await screenshots(page, 'table-nope');
    await expectAccessible(page);
    await dockButton(page, 'Nope! Bring back Favor').tap();
    await expectText(page.locator('[data-verdict]')).toBe('Yes 2 Nopes');

    match.allPass();
    await expectHeadline(page).toBe('Give Bo a card');
    await pick(page, 'Defuse', 'Skip');
    await dockButton(page, 'Give Skip').tap();
    await expectSent(match).toEqual([{ type: 'nope' }, { type: 'give', card: 'skip' }]);
  });

  it('Dig Deeper shows the top card, and the next one can be drawn instead', async () => {
    const { match, page } = await sit('zombie', { hands: [['dig-deeper'], []], drawPile: [KITTEN, 'skip'] });

    match.seat(0).plays('dig-deeper');
    await expectText(sheet(page, 'Which one will you draw?')).toContain('Exploding Kitten');
    await expectAccessible(page);
    await dockButton(page, 'Take the next one').click();

    await expectHeadline(page).toBe('Bo’s turn');
    expect(match.position.hands[0]).toEqual(['skip']);
  });

  it('a Zombie Kitten revives the chosen seat, and two kittens go where they are put on the picture', async () => {
    const position = {
      hands: [['zombie-kitten'], [], [], []],
      dead: [1, 2],
      drawPile: [KITTEN, 'skip', 'nope', 'favor'],
    };
    const { match, page } = await sit('zombie', position, { size: 'phone' });

    await dockButton(page, 'Draw a card').tap();
    await dockButton(page, 'Zombie Kitten').tap();
    await expectAccessible(page);
    await dockButton(page, 'Revive Cy').tap();

    const picture = page.getByRole('slider');
    const { width, height } = await picture.boundingBox();
    await picture.tap({ position: { x: width - 5, y: height / 2 } });
    await expectText(sheet(page, 'Where does the first kitten go?')).toContain('Under 3 cards');
    await dockButton(page, 'Next kitten').tap();
    await button(page, 'One card deeper').tap();
    await screenshots(page, 'table-hide');
    await expectAccessible(page);
    await dockButton(page, 'Hide it here').tap();

    await expect
      .poll(() => match.position)
      .toMatchObject({ dead: [1], drawPile: ['skip', KITTEN, 'nope', 'favor', KITTEN] });
  });

  it('Clairvoyance shows where the kittens end up', async () => {
    const position = {
      hands: [['clairvoyance'], ['zombie-kitten'], []],
      dead: [2],
      turn: 1,
      drawPile: [KITTEN, 'skip', 'nope'],
    };
    const { match, page } = await sit('zombie', position);

    match.seat(1).draws().seat(1).defuses({ revive: 2 });
    await dockButton(page, 'Clairvoyance See where it goes').click();
    await expectHeadline(page).toBe('Bo hides two kittens');
    match.seat(1).hides(1, 0);

    await expectText(sheet(page, 'You saw where Bo hid it')).toMatch(/On the very top.*Under 2 cards/);
  });

  it('dying with a saver in hand needs a confirmation, and the dead can then play a Now card', async () => {
    const hands = [['zombie-kitten', 'feed-the-dead'], [], []];
    const { match, page } = await sit('zombie-en', { hands }, { before: (table) => table.seat(0).draws() });

    await dockButton(page, 'Explode').click();
    await expectAccessible(page);
    await button(page, 'No, go back').click();
    await dockButton(page, 'Explode').click();
    expect(match.sent).toEqual([]);
    await button(page, 'Yes, explode').click();
    await expectHeadline(page).toBe('Bo’s turn');

    await pick(page, 'Feed the Dead');
    await dockButton(page, 'Play Feed the Dead on Ada').click();
    await expectSent(match).toEqual([{ type: 'explode' }, play(['feed-the-dead'], { target: 0 })]);
  });
});
