import { card, needsDeadSeat } from '../card.ts';
import { passTurns } from '../steps.ts';

export const attackOfTheDead = card({ worth: 3.5, needs: needsDeadSeat, steps: [passTurns(3, { perDead: true })] });
