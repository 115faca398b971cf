import { card } from '../card.ts';
import { endTurn } from '../steps.ts';

export const skip = card({ worth: 3.6, steps: [endTurn] });
