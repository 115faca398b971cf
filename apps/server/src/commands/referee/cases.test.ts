import { IMPLODING, IMPLODING_UP, KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { readCase } from './cases.ts';

const sound = { edition: 'original', position: { hands: [['skip'], []], drawPile: [KITTEN] }, moves: [] };
const withPosition = (changes, edition = 'original') => ({
  ...sound,
  edition,
  position: { ...sound.position, ...changes },
});
const imploding = (fields) => ({ ...withPosition(fields, 'party'), packs: ['imploding'] });

describe('a case is turned away, with its field and the cause', () => {
  const faults = [
    [
      withPosition({ hands: [[], ['skip', 'Atack']] }),
      'position.hands[1][1]',
      '"Atack" is not a card of original; the nearest is "attack"',
    ],
    [withPosition({ discard: ['shuffle'] }, 'zombie'), 'position.discard[0]', 'the nearest is "shuffle-now"'],
    [withPosition({ drawPile: ['Exploding Kitten'] }), 'position.drawPile[0]', `the nearest is "${KITTEN}"`],
    [withPosition({ drawPile: [null] }), 'position.drawPile[0]', 'give a card of original, not null'],
    [{ ...sound, position: { hands: [[], []], drawpile: [KITTEN] } }, 'position', 'the nearest is "drawPile"'],
    [withPosition({ drawPile: undefined }), 'position.drawPile', 'is missing'],
    [withPosition({ hands: [['clone'], []] }, 'zombi'), 'edition', 'the nearest is "zombie"'],
    [{ ...sound, sead: 1 }, '', 'the nearest is "seed"'],
    [{ ...sound, discard: [] }, '', '"discard" is not a field of a case'],
    [{ ...sound, moves: {} }, 'moves', 'give a list of moves, not {}'],
    [[], '', 'give a case, as an object, not []'],
    [{ ...sound, pack: ['imploding'] }, '', 'the nearest is "packs"'],
    [{ ...sound, handSize: 5 }, '', '"handSize" is not a field of a case'],
    [{ ...sound, packs: ['implodng'] }, 'packs[0]', 'the nearest is "imploding"'],
    [{ ...sound, packs: ['imploding'] }, 'packs', 'goes with party or original-2025'],
    [{ ...sound, houseRules: { deadplay: true } }, 'houseRules', 'the nearest is "deadPlay"'],
    [withPosition({ direction: 0 }), 'position.direction', 'give 1 or -1, not 0'],
    [withPosition({ discard: ['reverse'] }, 'party'), 'position.discard[0]', 'is not a card of party'],
    [imploding({ drawPile: [IMPLODING, IMPLODING_UP] }), 'position.drawPile[1]', 'has only 1 of "imploding-kitten"'],
    [imploding({ discard: [IMPLODING] }), 'position.discard[0]', 'can only be in drawPile'],
    [imploding({ drawPile: ['skip'] }), 'position.drawPile', 'need at least 1 of the two kinds of kitten'],
    [imploding({ imploded: 1 }), 'position.imploded', 'seat 1 is not dead'],
    [withPosition({ turn: '1' }), 'position.turn', 'give a seat number, not "1"'],
    [withPosition({ owed: 0 }), 'position.owed', 'must be at least 1'],
    [withPosition({ prompt: 'nope' }), 'position.prompt', 'where every position starts'],
    [withPosition({ asked: [1] }), 'position.asked', 'the seat whose turn it is'],
    [withPosition({ hands: [[]] }), 'position.hands', 'a table has 2 to 5 seats, not 1'],
    [withPosition({ hands: Array(6).fill([]) }), 'position.hands', 'not 6'],
    [withPosition({ discard: Array(4).fill('skip') }), 'position.discard[3]', 'has only 4 of "skip"'],
    [withPosition({ drawPile: ['skip'] }), 'position.drawPile', `2 living seats need 1 of "${KITTEN}", not 0`],
    [withPosition({ drawPile: [KITTEN, KITTEN] }), 'position.drawPile', 'not 2'],
    [withPosition({ hands: [[], [], []], dead: [0] }), 'position.turn', 'seat 0 is dead'],
    [withPosition({ turn: 2 }), 'position.turn', 'there is no seat 2'],
    [withPosition({ dead: [-1] }), 'position.dead[0]', 'there is no seat -1'],
    [withPosition({ hands: [[], [], [], []], dead: [1, 1] }), 'position.dead[1]', 'seat 1 is listed twice'],
    [withPosition({ drawPile: [], dead: [1] }), 'position.dead', 'the match is over'],
  ].map(([written, field, problem]) => ({ written, field, problem }));

  it.each(faults)('$field: $problem', ({ written, field, problem }) => {
    expect(readCase(written)).toMatchObject({ field, problem: expect.stringContaining(problem) });
  });
});

describe('a case may have', () => {
  it.each([
    ['cards that its table size would not be dealt', withPosition({ discard: ['grave-robber', 'attack'] }, 'zombie')],
    ['kittens in a hand and among the discards', withPosition({ hands: [[KITTEN], []], discard: [KITTEN] })],
    ['a dead seat with cards in original', withPosition({ hands: [[], [], ['nope']], dead: [2] })],
    ['turns owed with no attack', withPosition({ owed: 3, attacked: false })],
    ['the fields of a printed position', withPosition({ turn: 1, prompt: 'turn', asked: [1], winner: null })],
    ['both kittens of a table for two', imploding({ drawPile: [KITTEN, IMPLODING_UP], direction: -1 })],
    ['a seat that has imploded', imploding({ hands: [[], [], []], dead: [2], imploded: 2 })],
    ['ten seats', withPosition({ hands: Array(10).fill([]), drawPile: Array(9).fill(KITTEN) }, 'party')],
    ['the cards of its own deck', { ...withPosition({ discard: ['clone'] }), houseRules: { deck: { clone: 1 } } }],
    ['notes of its own', { ...sound, title: 1, expect: 'refused', id: 7, comment: 'why' }],
  ])('%s', (_, written) => {
    expect(readCase(written)).toMatchObject({ position: written.position });
  });

  it('a seed, as a text or a number, beside its position or in it', () => {
    const cases = [{ ...sound, seed: '7' }, { ...sound, seed: 7 }, withPosition({ seed: 7 }), sound];

    expect(cases.map((written) => readCase(written).seed)).toEqual(['7', '7', '7', '']);
  });
});
