import { card } from '../card.ts';
import { passTurns } from '../steps.ts';

export const targetedAttack = card({ worth: 5, target: 'living', steps: [passTurns(2)] });
