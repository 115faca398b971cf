import { card } from '../card.ts';
import { endAllTurns } from '../steps.ts';

export const superSkip = card({ worth: 4.5, steps: [endAllTurns] });
