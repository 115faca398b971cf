import { card } from '../card.ts';
import { shufflePile } from '../steps.ts';

export const shuffleNow = card({ worth: 2, now: true, steps: [shufflePile] });
