import { expect, it } from 'vitest';
import { moveSchema } from './moves.ts';

it.each([
  { type: 'draw', cards: ['skip'] },
  { type: 'nope', card: 'nope' },
  { type: 'play', cards: ['skip'], taget: 1 },
  { type: 'play', cards: [] },
  { type: 'play', cards: ['favor'], target: '1' },
  { type: 'defuse', card: 'defuse' },
  { type: 'hide', positions: [-1] },
  { type: 'hide', positions: [0, 0, 0] },
  { type: 'give', card: 'joker' },
  { type: 'dig' },
  { type: 'resign' },
])('%j is not a move', (move) => {
  expect(moveSchema.safeParse(move).success).toBe(false);
});
