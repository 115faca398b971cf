import { describe, expect, it } from 'vitest';
import { Table } from '../../test/given.ts';
import { created } from '../../test/random-match.ts';
import { dueCommand } from '../clock/schedule.ts';
import { foldPerspectives } from '../secrecy/perspectives.ts';

const HOUR = 3_600_000;
const join = (player) => ({ type: 'join', name: player, player });

function lobby(players, changes = {}) {
  const first = { ...created({ edition: 'original', seats: 3, seed: 'lobby' }), ...changes };
  return players.reduce((table, player) => table.run(join(player)), new Table(foldPerspectives([first])));
}

describe('a lobby', () => {
  it('deals as soon as it is full', () => {
    const table = lobby(['ana', 'bo']);
    expect(table.seat(0).tries.draws()).toBe('not-started');

    table.run({ type: 'add-bot', name: 'Mochi', level: 'easy' });

    expect(table.latest.map(({ type }) => type)).toEqual(['joined', 'dealt', 'asked']);
    expect(table.refusalOf(join('cy'))).toBe('already-started');
    expect(table.refusalOf({ type: 'unseat', seat: 0 })).toBe('already-started');
    expect(table.refusalOf({ type: 'cancel', reason: 'closed' })).toBe('already-started');
  });

  it('seats a player once', () => {
    expect(lobby(['ana', 'ana']).game.seats).toHaveLength(1);
  });

  it('moves later seats down when one is given up', () => {
    const table = lobby(['ana', 'bo']).run({ type: 'unseat', seat: 0 });

    expect(table.game.seats).toMatchObject([{ player: 'bo' }]);
    expect(table.refusalOf({ type: 'unseat', seat: 1 })).toBe('no-such-seat');
  });

  it('starts early with two seats or more, and deals for those who came', () => {
    expect(lobby(['ana']).refusalOf({ type: 'start' })).toBe('too-few-players');
    expect(lobby(['ana', 'bo']).run({ type: 'start' }).position.drawPile).toHaveLength(35);
  });

  it('is cancelled when nobody fills it in an hour', () => {
    const table = lobby(['ana']);
    expect(dueCommand(table.perspectives, HOUR - 1)).toBeNull();
    expect(table.refusalOf({ type: 'cancel', reason: 'expired', at: HOUR - 1 })).toBe('not-due');

    table.run(dueCommand(table.perspectives, HOUR));

    expect(table.latest).toMatchObject([{ type: 'cancelled', reason: 'expired' }]);
    expect(table.refusalOf(join('bo'))).toBe('match-over');
  });
});

describe('a match', () => {
  it('never lets time run backwards', () => {
    expect(lobby([], { at: 500 }).run({ ...join('ana'), at: 400 }).latest[0].at).toBe(500);
  });

  it.each([{ rules: 1000 }, { format: 1000 }])('made by a newer version, with %j, is left alone', (newer) => {
    expect(lobby([], newer).refusalOf(join('ana'))).toBe('newer-version');
  });
});
