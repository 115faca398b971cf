import { card, needsDeadSeat } from '../card.ts';
import { collect } from '../steps.ts';

export const feedTheDead = card({
  worth: 1.5,
  now: true,
  target: 'dead',
  needs: needsDeadSeat,
  steps: [collect({ from: 'living', to: 'target' })],
});
