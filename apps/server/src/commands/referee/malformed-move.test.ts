import { expect, it } from 'vitest';
import { whyMalformed } from './malformed-move.ts';

it.each([
  [null, 'null has no "type"'],
  [{ seat: 0, type: 'Draw ' }, '"Draw " is not a move; the nearest is "draw"'],
  [{ type: 'pass-all', cards: [] }, '"pass-all" takes no other field'],
  [{ type: 'draw' }, 'it has no "seat"'],
  [{ seat: '0', type: 'draw' }, '"0" is not a seat number'],
  [{ seat: 0, type: 'play', cards: ['skipp'] }, '"skipp" is not a card for this move; the nearest is "skip"'],
  [{ seat: 0, type: 'draw', target: 1 }, 'Unrecognized key: "target"'],
  [{ seat: 0, type: 'hide', positions: [-1] }, 'positions[0]: Too small'],
])('the move %j is malformed because %s', (move, reason) => {
  expect(whyMalformed(move)).toContain(reason);
});
