import { eventSchema, IMPLODING, IMPLODING_UP, KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { created, randomLog, TABLES } from '../../test/random-match.ts';
import { redact } from './redact.ts';

const VIEWERS = [null, 0, 1, 2, 3, 4];
const faceDown = (cards) => cards.map(() => null);
const onlyIf = (sees) => (value, event, viewer) => (sees(event, viewer) ? value : undefined);

/** Each `seenBy` note of the schemas, which the protocol's reference prints, as what a viewer gets of the field. */
const NOTES = {
  nobody: () => undefined,
  '`seat`': onlyIf(({ seat }, viewer) => viewer === seat),
  '`seat` and `target`': onlyIf(({ seat, target }, viewer) => [seat, target].includes(viewer)),
  '`seat` and `watchers`': onlyIf(({ seat, watchers }, viewer) => [seat, ...watchers].includes(viewer)),
  '`seat`; everyone if it is a kitten': onlyIf(
    ({ seat, card }, viewer) => viewer === seat || [KITTEN, IMPLODING, IMPLODING_UP].includes(card),
  ),
  'each seat its own; other cards are null': (hands, _, viewer) =>
    hands.map((hand, seat) => (seat === viewer ? hand : faceDown(hand))),
  'nobody; every card is null': faceDown,
};

const rare = [
  { type: 'joined', seat: 0, name: 'Mochi', player: null, level: 'easy' },
  { type: 'unseated', seat: 0 },
  { type: 'hid', seat: 0, watchers: [2], positions: [3] },
  { type: 'retrieved', seat: 0, card: 'defuse' },
  { type: 'took', seat: 0, target: 1, card: 'defuse' },
  { type: 'watched', seat: 2 },
  { type: 'drew', seat: 1, card: 'skip', depth: 1 },
  { type: 'drew', seat: 1, card: KITTEN, depth: 0 },
  { type: 'buried', seat: 1, card: 'skip', by: 'player', move: { type: 'give', card: 'skip' }, moveId: 'm' },
  created({ edition: 'party', seats: 10, seed: 1 }),
  { type: 'dealt', hands: [['defuse'], ['skip']], drawPile: [KITTEN], putAway: ['nope'], turn: 0 },
  { type: 'asked', prompt: 1, kind: 'turn', seats: [0], deadline: 9, top: IMPLODING_UP },
  { type: 'drew', seat: 1, card: 'skip', from: 'bottom' },
  { type: 'drew', seat: 1, card: IMPLODING },
  { type: 'drew', seat: 1, card: IMPLODING_UP },
  { type: 'exploded', seat: 1, kitten: IMPLODING_UP },
  {
    type: 'altered',
    seat: 1,
    count: 2,
    order: [1, 0],
    by: 'player',
    move: { type: 'alter', order: [1, 0] },
    moveId: 'm',
  },
  { type: 'reversed', seat: 1, direction: -1 },
  { type: 'cancelled', reason: 'closed' },
  { type: 'sealed', key: 'key', signature: 'signature' },
];
const played = TABLES.flatMap((table) => [1, 2, 3].flatMap((seed) => randomLog({ ...table, seed })));
const samples = [...rare, ...played].map((event) => ({ seq: 1, at: 0, ...event, hash: 'hash' }));

function promised(shape, event, viewer) {
  const fields = Object.entries(event).map(([field, value]) => {
    const note = shape[field].meta()?.seenBy;
    return [field, note ? NOTES[note](value, event, viewer) : value];
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

describe('a viewer gets just what the schema promises', () => {
  it.each(eventSchema.options.map(({ shape }) => [shape.type.value, shape]))('of %s', (type, shape) => {
    const events = samples.filter((event) => event.type === type).slice(0, 100);

    const sampledFields = new Set(events.flatMap(Object.keys));
    expect([...sampledFields].sort()).toEqual(Object.keys(shape).sort());
    for (const viewer of VIEWERS) {
      expect(events.map((event) => redact(event, viewer))).toStrictEqual(
        events.map((event) => promised(shape, event, viewer)),
      );
    }
  });
});

it('a field that the allow-list does not name reaches nobody', () => {
  const event = { seq: 1, at: 0, type: 'passed', seat: 0 };

  for (const viewer of VIEWERS) expect(redact({ ...event, hand: ['nope'] }, viewer)).toStrictEqual(event);
});
