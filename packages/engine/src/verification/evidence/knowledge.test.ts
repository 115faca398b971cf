import { KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { dealt, dispute, inWords } from '../../../test/disputes.ts';

const TOP = [KITTEN, 'skip', 'favor', 'tacocat', 'skip', KITTEN];

const by = (seat, table, at) => dispute(table, seat, 'knew-the-kitten', { at });
const whoKnew = ({ figures }) => figures.filter(({ knew }) => knew).map(({ seat, because }) => [seat, because]);

describe('"They knew where the kitten was"', () => {
  const hiddenOnTop = (hand = []) =>
    dealt([['defuse'], hand, []], TOP)
      .seat(0)
      .draws()
      .seat(0)
      .defuses()
      .seat(0)
      .hides(0);

  it('says that the seat which hid a kitten knew where it was', () => {
    const table = hiddenOnTop().seat(1).draws();

    const judged = by(1, table);

    expect(judged.sentence).toBe('Yes, fairly: Ada knew where this kitten was, because they hid it.');
    expect(judged.figures[0]).toMatchObject({
      known: [{ index: 0, card: KITTEN }],
      through: [table.eventsOf('hid')[0].seq],
    });
    expect(whoKnew(judged)).toEqual([[0, 'hid']]);
  });

  it('answers alike at the explosion, the Defuse and the hiding that the kitten led to, and at its own hiding', () => {
    const saved = hiddenOnTop(['defuse']).seat(1).draws().seat(1).defuses().seat(1).hides(3);
    const answers = [by(1, hiddenOnTop().seat(1).draws().seat(1).explodes()), by(1, saved, 'defused'), by(1, saved)];

    expect([...answers, by(1, hiddenOnTop())].map(whoKnew)).toEqual(Array(4).fill([[0, 'hid']]));
  });

  it('says that a seat which saw it and skipped knew, at the draw and at the Skip', () => {
    const table = dealt([['see-the-future', 'skip'], [], []], TOP)
      .seat(0)
      .plays('see-the-future')
      .seat(0)
      .plays('skip');
    table.seat(1).draws();

    expect([by(1, table), by(1, table, 'played')].map(whoKnew)).toEqual([[[0, 'saw']], [[0, 'saw']]]);
    expect(by(1, table).details[1].see).toEqual([table.eventsOf('foresaw')[0].seq, table.eventsOf('played')[1].seq]);
  });

  it('says that a seat could count, when only kittens were left', () => {
    const table = dealt([[], [], []], ['skip', KITTEN, KITTEN]).seat(0).draws().seat(1).draws().seat(1).explodes();
    const counted = dealt([[], ['skip'], []], ['skip', KITTEN, KITTEN])
      .seat(0)
      .draws()
      .seat(1)
      .plays('skip')
      .allPass();

    expect(by(1, table).answer).toBe('no');
    expect(by(2, counted.seat(2).draws()).sentence).toContain('Bo could work out');
  });

  it('does not accuse a seat that knew of another kitten', () => {
    const table = dealt([['defuse'], [], []], [KITTEN, KITTEN, 'skip', 'favor', 'skip']);
    table.seat(0).draws().seat(0).defuses().seat(0).hides(4).seat(1).draws();

    expect(by(1, table)).toMatchObject({
      answer: 'no',
      sentence: 'No: the game had shown no other player where this kitten was.',
    });
  });

  it('forgets at a shuffle, but not that the shuffler knew what it was shuffling away', () => {
    const table = dealt([['see-the-future', 'shuffle'], [], []], TOP)
      .seat(0)
      .plays('see-the-future');
    table.seat(0).plays('shuffle').seat(0).draws();

    expect([by(1, table, 'shuffled'), by(1, table)].map(whoKnew)).toEqual([[[0, 'saw']], []]);
  });

  it('credits whoever watched the hiding, though they have not moved since', () => {
    const table = dealt([['zombie-kitten'], [], ['clairvoyance']], TOP, 'zombie')
      .seat(0)
      .draws()
      .seat(0)
      .defuses();
    table.seat(2).plays('clairvoyance').seat(0).hides(0).seat(1).draws();

    expect(by(1, table).sentence).toContain('Ada and Cy knew where this kitten was');
    expect(whoKnew(by(1, table))).toEqual([
      [0, 'hid'],
      [2, 'watched'],
    ]);
  });

  it('says that a seat was no longer sure once another had hidden a kitten in secret', () => {
    const table = dealt([['defuse', 'skip'], ['defuse'], ['skip']], [KITTEN, KITTEN, 'favor', 'skip', 'tacocat']);
    table.seat(0).draws().seat(0).defuses().seat(0).hides(2).seat(1).draws().seat(1).defuses().seat(1).hides(4);
    table.seat(2).plays('skip').allPass().seat(0).plays('skip').seat(1).draws().seat(2).draws();

    const judged = by(2, table);

    expect(judged.answer).toBe('partly');
    expect(inWords(judged.details[1])).toContain('Ada had seen it, but could no longer be sure');
  });
});
