import { redact } from '@ninelives/engine';
import { KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { given } from '../../../../../packages/engine/test/given.ts';
import { cuesOf } from './cues.ts';

const cuesFor = (viewer, table, turnBefore) =>
  cuesOf(
    table.latest.map((event) => redact(event, viewer)),
    { ...table.game, turn: turnBefore },
  );

describe('what the table animates', () => {
  it('a stolen card flies face up for the two seats, and face down for everyone else', () => {
    const table = given('original', { hands: [['tacocat', 'tacocat'], ['skip'], []] });
    table.seat(0).plays(['tacocat', 'tacocat'], { target: 1 }).allPass();

    expect(cuesFor(1, table, 0)).toMatchObject([{ kind: 'flight', card: 'skip', from: 'hand-1', to: 'hand-0' }]);
    expect(cuesFor(2, table, 0)).toMatchObject([{ kind: 'flight', card: null, from: 'hand-1', to: 'hand-0' }]);
  });

  it('an Attack strikes once, and not again as its turns are worked off', () => {
    const table = given('original', { hands: [['attack'], []], drawPile: ['skip', KITTEN] });

    expect(cuesFor(0, table.seat(0).plays('attack'), 0)).toMatchObject([
      { kind: 'flight' },
      { kind: 'claws', at: 'seat-1' },
    ]);
    expect(cuesFor(0, table.seat(1).draws(), 1)).toMatchObject([{ kind: 'flight' }]);
  });
});
