import { IMPLODING, IMPLODING_UP as UP } from '@ninelives/events';
import { expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const RULES = { edition: 'party', packs: ['imploding'] };
const three = (drawPile, hand = [], more = {}) => given(RULES, { hands: [hand, [], []], drawPile, ...more });

it('drawn face down it is shown, costs no Defuse, goes back face up, and ends one owed turn', () => {
  const table = three([IMPLODING, 'favor', KITTEN], ['defuse'], { owed: 2 }).seat(0).draws();
  expect(table.view(1)).toMatchObject({ prompt: { kind: 'hide', seats: [0] }, toHide: [IMPLODING], faceUp: [] });

  table.seat(0).hides(1);

  expect(table.position).toMatchObject({
    hands: [['defuse'], [], []],
    drawPile: ['favor', UP, KITTEN],
    turn: 0,
    owed: 1,
  });
  expect(table.view(1)).toMatchObject({ faceUp: [UP], known: [] });
});

it('drawn face up it kills at once, whatever the seat holds or owes, and lies before it', () => {
  const table = three([UP, KITTEN], ['defuse', 'nope'], { owed: 3 }).seat(0).draws();

  expect(table.position).toMatchObject({ dead: [0], imploded: 0, turn: 1, owed: 1, prompt: 'turn', discard: [] });
  expect(table.view(null)).toMatchObject({ faceUp: [], laidOut: [{ seat: 0, card: UP }] });
});

it('it kills from the bottom too, and the last seat wins at once', () => {
  const table = given(RULES, { hands: [['draw-from-the-bottom'], []], drawPile: [KITTEN, UP] });

  expect(table.seat(0).plays('draw-from-the-bottom').position).toMatchObject({ winner: 1, prompt: null });
});

it('everyone sees it whenever it is the top card between actions, and only then', () => {
  const table = three(['favor', UP, KITTEN]);
  expect(table.view(null).known).toEqual([]);
  expect(table.seat(0).draws().view(null).known).toEqual([{ index: 0, card: UP }]);

  const saving = three([KITTEN, UP], ['defuse']).seat(0).draws();
  expect(saving.view(null).known).toEqual([]);
  expect(saving.seat(0).defuses().seat(0).hides(1).view(null).known).toContainEqual({ index: 0, card: UP });
});

it('face down on top, it is as secret as any card', () => {
  expect(three(['favor', IMPLODING, KITTEN]).seat(0).draws().view(null).known).toEqual([]);
});

it.each([IMPLODING, UP])('%s keeps its face when it is seen, altered and shuffled', (kitten) => {
  const table = three(['favor', kitten, KITTEN], ['see-the-future', 'alter-the-future', 'shuffle']);

  table.seat(0).plays('see-the-future').seat(0).plays('alter-the-future').seat(0).alters(1, 0, 2);
  expect(table.position).toMatchObject({ drawPile: [kitten, 'favor', KITTEN], dead: [], prompt: 'turn' });
  expect(table.seat(0).plays('shuffle').position.drawPile).toContain(kitten);
});

it('the clock hides it face up, and digs past it', () => {
  const mixed = { ...RULES, houseRules: { deck: { 'dig-deeper': 1 } } };
  const digging = given(mixed, { hands: [['dig-deeper'], []], drawPile: [UP, 'favor'] });

  expect(three([IMPLODING, KITTEN]).seat(0).draws().timeOut().position.drawPile).toContain(UP);
  expect(digging.seat(0).plays('dig-deeper').timeOut().position.hands[0]).toEqual(['favor']);
});

it('reviving a seat that imploded hides its kitten face up, after the one that was drawn', () => {
  const mixed = { edition: 'zombie', packs: ['imploding'], houseRules: { deck: {} } };
  const table = given(mixed, { hands: [[], ['zombie-kitten'], []], drawPile: [UP, KITTEN, 'skip'] });

  table.seat(0).draws().seat(1).draws().seat(1).defuses({ revive: 0 }).seat(1).hides(0, 2);

  expect(table.position).toMatchObject({ dead: [], drawPile: [KITTEN, 'skip', UP] });
  expect(table.view(2)).toMatchObject({ faceUp: [UP], laidOut: [] });
});

it('hiding it opens no Clairvoyance window, since no saver was played', () => {
  const mixed = { edition: 'zombie', packs: ['imploding'], houseRules: { deck: {} } };
  const table = given(mixed, { hands: [[], ['clairvoyance']], drawPile: [IMPLODING, KITTEN] });

  expect(table.seat(0).draws().position.prompt).toBe('hide');
});

it('where the dead keep nothing, the hand is discarded and the Imploding Kitten is not', () => {
  const mixed = { edition: 'original', packs: ['imploding'], houseRules: { deck: {} } };
  const table = given(mixed, { hands: [['skip', 'defuse'], [], []], drawPile: [UP, KITTEN] });

  expect(table.seat(0).draws().position).toMatchObject({ discard: ['defuse', 'skip'], imploded: 0 });
});
