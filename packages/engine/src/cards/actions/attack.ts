import { card } from '../card.ts';
import { passTurns } from '../steps.ts';

export const attack = card({ worth: 5, steps: [passTurns(2)] });
