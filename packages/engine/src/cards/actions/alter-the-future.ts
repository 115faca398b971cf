import { card } from '../card.ts';
import { ask, look } from '../steps.ts';

export const alterTheFuture = card({ worth: 4, steps: [look(3), ask('alter')] });
