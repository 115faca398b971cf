import { card } from '../card.ts';
import { collect } from '../steps.ts';

export const favor = card({ worth: 2, target: 'opponent', steps: [collect({ from: 'target', to: 'actor' })] });
