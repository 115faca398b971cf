import { card } from '../card.ts';
import { shufflePile } from '../steps.ts';

export const shuffle = card({ worth: 3, steps: [shufflePile] });
