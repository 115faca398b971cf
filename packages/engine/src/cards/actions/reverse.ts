import { card } from '../card.ts';
import { endTurn, reversePlay } from '../steps.ts';

export const reverse = card({ worth: 3.6, steps: [reversePlay, endTurn] });
