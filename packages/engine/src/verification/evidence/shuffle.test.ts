import { describe, expect, it } from 'vitest';
import { dealt, dispute } from '../../../test/disputes.ts';
import { fixtureLog, forged } from '../../../test/forgery.ts';

describe('"The shuffle was rigged"', () => {
  const log = fixtureLog('original');
  const [deal, shuffle] = ['dealt', 'shuffled'].map((type) => log.find((event) => event.type === type));
  const upTo = (seq) => ({ events: log.slice(0, seq) });
  const rigged = (table, outside) => dispute(table, 0, 'rigged-shuffle', outside);

  it('is answered with the shuffle that the disputed play led to', () => {
    expect(rigged(upTo(shuffle.seq))).toMatchObject({
      sentence: 'No: this shuffle, made again from the committed seed, gives the same cards in the same order.',
      figures: [
        {
          ...{ seq: shuffle.seq, deal: false, agrees: true, recomputed: shuffle.drawPile },
          commitment: log[0].commitment,
          entropy: [null, 'pão de queijo "fresco"', expect.any(String)],
        },
      ],
    });
  });

  it('says so when it has to turn to the deal, or to an earlier shuffle', () => {
    const drawAfter = ({ seq }) => log.find((event) => event.type === 'drew' && event.seq > seq);

    expect(rigged(upTo(deal.seq)).sentence).toMatch(/^No: the deal, made again/);
    expect(rigged(upTo(drawAfter(deal).seq)).sentence).toMatch(/^No: nothing had been shuffled since the deal/);
    expect(rigged(upTo(drawAfter(shuffle).seq)).sentence).toMatch(/^No: this action shuffled nothing/);
  });

  it('is borne out where the log holds another order', () => {
    const events = forged(log.slice(0, shuffle.seq), shuffle, { drawPile: shuffle.drawPile.toReversed() });

    expect(rigged({ events }, { faultAt: shuffle.seq })).toMatchObject({
      answer: 'yes',
      figures: [{ agrees: false, recomputed: shuffle.drawPile }],
    });
  });

  it('clears nobody on a log that is unsound elsewhere', () => {
    expect(rigged(upTo(shuffle.seq), { faultAt: 7 })).toMatchObject({
      answer: 'unproven',
      verdict: { key: 'unsound' },
    });
  });

  it('owns up to a match in which no player added entropy', () => {
    const judged = rigged(
      dealt([['shuffle'], [], []])
        .seat(0)
        .plays('shuffle'),
    );

    expect(judged).toMatchObject({
      answer: 'unproven',
      sentence: expect.stringContaining('could have picked that seed'),
    });
  });
});
