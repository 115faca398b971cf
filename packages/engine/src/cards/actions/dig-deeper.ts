import { refusal } from '@ninelives/events';
import { card } from '../card.ts';
import { ask, peek } from '../steps.ts';

export const digDeeper = card({
  worth: 4.5,
  needs: (game) => (game.drawPile.length >= 2 ? null : refusal('pile-too-small')),
  steps: [peek, ask('dig')],
});
