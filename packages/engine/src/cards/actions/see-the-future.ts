import { card } from '../card.ts';
import { look } from '../steps.ts';

export const seeTheFuture = card({ worth: 2.2, steps: [look(3)] });
