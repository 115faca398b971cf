import { describe, expect, it } from 'vitest';
import { logFrom } from '../../test/staged-log.ts';
import { knowledgeOfCard } from './sightings.ts';

const KITTEN = 'exploding-kitten';
const SAFE = ['tacocat', 'beard-cat', 'rainbow-cat'];
const knows = (log, seat, depth) => knowledgeOfCard(log, seat, log.length, depth);
const seqOf = (log, type) => log.find((event) => event.type === type).seq;

describe('what a seat knew of one kitten', () => {
  it('is that it hid it, though others have drawn since, and a rival knew only the odds', () => {
    const log = logFrom('original', { hands: [['defuse'], []], drawPile: [KITTEN, ...SAFE] }, (table) =>
      table.seat(0).draws().seat(0).defuses().seat(0).hides(1).seat(1).draws(),
    );

    expect(knows(log, 0)).toEqual({ chance: 1, because: 'hid', sightings: [{ seq: seqOf(log, 'hid'), how: 'hid' }] });
    expect(knows(log, 1)).toEqual({ chance: 1 / 3, because: null, sightings: [] });
  });

  it('is that it watched it hidden', () => {
    const log = logFrom(
      'zombie',
      { hands: [['zombie-kitten'], ['clairvoyance']], drawPile: [KITTEN, 'nope'] },
      (table) => table.seat(0).draws().seat(0).defuses().seat(1).plays('clairvoyance').seat(0).hides(1),
    );

    expect(knows(log, 1, 1).because).toBe('watched');
  });

  it('is that it saw it, wherever it then moved it', () => {
    const log = logFrom('party', { hands: [['alter-the-future'], []], drawPile: [KITTEN, ...SAFE] }, (table) =>
      table.seat(0).plays('alter-the-future').seat(0).alters(1, 2, 0),
    );

    expect(knows(log, 0, 2)).toMatchObject({ because: 'saw', sightings: [{ seq: seqOf(log, 'foresaw') }] });
    expect(knows(log, 0, 0)).toMatchObject({ chance: 0, because: null });
  });

  it('is a deduction if it saw every other card', () => {
    const log = logFrom('original', { hands: [['see-the-future'], []], drawPile: [...SAFE, KITTEN] }, (table) =>
      table.seat(0).plays('see-the-future'),
    );

    expect(knows(log, 0, 3)).toEqual({ chance: 1, because: 'deduced', sightings: [] });
  });

  it('is no certainty once a rival has altered the cards that it saw', () => {
    const position = { hands: [['see-the-future'], ['alter-the-future']], drawPile: ['skip', KITTEN, ...SAFE] };
    const log = logFrom('party', position, (table) =>
      table
        .seat(0)
        .plays('see-the-future')
        .allPass()
        .seat(0)
        .draws()
        .seat(1)
        .plays('alter-the-future')
        .allPass()
        .seat(1)
        .alters(0, 1, 2),
    );

    expect(knows(log, 0)).toMatchObject({ chance: expect.closeTo(1 / 3), because: null, sightings: [{ how: 'saw' }] });
  });

  it('is that it lay face up on top', () => {
    const position = { hands: [[], [], []], drawPile: ['imploding-kitten', 'skip', KITTEN] };
    const log = logFrom({ edition: 'party', packs: ['imploding'] }, position, (table) =>
      table.seat(0).draws().seat(0).hides(0),
    );

    expect([0, 1].map((seat) => knows(log, seat).because)).toEqual(['hid', 'face-up']);
  });
});
