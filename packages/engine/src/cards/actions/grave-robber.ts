import { card, needsDeadSeat } from '../card.ts';
import { collect, shufflePile } from '../steps.ts';

export const graveRobber = card({
  worth: 1.5,
  needs: needsDeadSeat,
  steps: [collect({ from: 'dead', to: 'pile' }), shufflePile],
});
