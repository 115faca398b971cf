import { announced } from '../ui/announced.ts';

/** The player's name in the room or at the table on the screen. It has a number if someone there had it first. */
export const [useGoingBy, useNameHere] = announced<string>();
