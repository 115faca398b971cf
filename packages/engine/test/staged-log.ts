// A log that starts from a deal of the test's choosing. It folds and can be analysed, but would not verify.
import { DEFAULT_CLOCK } from '@ninelives/events';
import { seedFromText } from '../src/chance/random.ts';
import { create } from '../src/rules/creation.ts';
import { foldPerspectives } from '../src/secrecy/perspectives.ts';
import { Table } from './given.ts';

/** Seat 0 starts. `play` gets the table, as from `given`. */
export function logFrom(rules, { hands, drawPile }, play) {
  const choice = typeof rules === 'string' ? { edition: rules } : rules;
  const settings = {
    match: 'staged',
    at: 0,
    seats: hands.length,
    clock: DEFAULT_CLOCK,
    visibility: 'public',
    host: null,
  };
  const opening = [
    create({ ...settings, ...choice, seed: seedFromText('staged') }),
    ...hands.map((_, seat) => ({ type: 'joined', seat, name: `Cat ${seat}`, player: `p${seat}` })),
    { type: 'dealt', hands, drawPile, turn: 0 },
    { type: 'asked', prompt: 1, kind: 'turn', seats: [0], deadline: DEFAULT_CLOCK.turnMs },
  ].map((event, index) => ({ ...event, seq: index + 1, at: 0 }));
  const table = new Table(foldPerspectives(opening));
  play(table);
  return [...opening, ...table.events];
}
