import { announced } from '../ui/announced.ts';

/** The match that is on the screen. Its table calls the player, so the banner need not. */
export const [useShowing, useShownMatch] = announced<string>();
