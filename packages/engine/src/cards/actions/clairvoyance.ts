import { card } from '../card.ts';
import { watch } from '../steps.ts';

export const clairvoyance = card({ worth: 0.7, steps: [watch] });
