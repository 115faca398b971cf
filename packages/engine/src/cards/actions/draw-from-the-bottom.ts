import { card } from '../card.ts';
import { drawBottom } from '../steps.ts';

export const drawFromTheBottom = card({ worth: 3, steps: [drawBottom] });
