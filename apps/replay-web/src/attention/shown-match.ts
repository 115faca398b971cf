import { announced } from '../ui/announced.ts';

/** The match that is on the screen, where it calls its player by itself. */
export const [useShowing, useShownMatch] = announced<string>();
