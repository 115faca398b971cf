import { expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

const withRules = (edition, houseRules, position) => given({ edition, houseRules }, position);
const FIVE = ['skip', 'attack', 'favor', 'shuffle', 'nope'];

it.each([
  ['original', true, 4],
  ['party', false, 2],
])('in %s with attacksStack %s, an Attack on an Attack gives %i', (edition, attacksStack, owed) => {
  const table = withRules(edition, { attacksStack }, { hands: [['attack'], []], owed: 2 });

  expect(table.seat(0).plays('attack').position.owed).toBe(owed);
});

it.each([
  ['party', true, null],
  ['original', false, 'not-a-combo'],
])('in %s with fiveDifferent %s, five different cards get the answer %s', (edition, fiveDifferent, code) => {
  const table = withRules(edition, { fiveDifferent }, { hands: [FIVE, []] });

  expect(table.seat(0).tries.plays(FIVE, { name: 'skip' })).toBe(code);
});

it.each([
  ['party', true, [1]],
  ['zombie-en', false, [0]],
])('in %s with deadPlay %s, a Skip leads to a prompt for %j', (edition, deadPlay, asked) => {
  const table = withRules(edition, { deadPlay }, { hands: [['skip'], ['nope'], []], dead: [1], owed: 2 });

  expect(table.seat(0).plays('skip').position.asked).toEqual(asked);
});

it.each([
  [['vampire-cat', 'vampire-cat'], null],
  [['vampire-cat', 'clone'], null],
  [['skip', 'skip'], 'not-a-combo'],
  [['skip', 'clone'], 'not-a-combo'],
  [['clone', 'clone'], 'not-a-combo'],
])('with catCombosOnly, %j gets the answer %s', (cards, code) => {
  const table = withRules('zombie', { catCombosOnly: true }, { hands: [cards, ['nope']] });

  expect(table.seat(0).tries.plays(cards, { target: 1 })).toBe(code);
});

it('in a mixed deck a Clone copies any card that is played alone, but never a Defuse', () => {
  const cloning = (card) =>
    withRules('party', { deck: { clone: 1 } }, { hands: [['clone'], [], []], discard: [card] }).seat(0);

  expect(cloning('targeted-attack').plays('clone', { target: 2 }).position).toMatchObject({ turn: 2, owed: 2 });
  expect(cloning('alter-the-future').plays('clone').position.prompt).toBe('alter');
  expect(cloning('draw-from-the-bottom').plays('clone').position.prompt).toBe('kitten');
  expect(cloning('defuse').draws().seat(0).tries.defuses({ card: 'clone' })).toBe('nothing-to-clone');
});

it('a triple names the cards of this deck, and no others', () => {
  const triple = ['skip', 'skip', 'skip'];
  const { tries } = withRules('original', { deck: { clone: 1, favor: 0 } }, { hands: [triple, ['nope']] }).seat(0);

  expect(['clone', 'favor'].map((name) => tries.plays(triple, { target: 1, name }))).toEqual([null, 'bad-name']);
});

it('five different cards cannot take a kitten that a Grave Robber could put back into the pile', () => {
  const table = withRules('original', { deck: { 'grave-robber': 1 } }, { hands: [FIVE, []], discard: [KITTEN] });

  expect(table.seat(0).tries.plays(FIVE, { name: KITTEN })).toBe('bad-name');
});
