// Sets the recording server's date two years back. The fixtures then open alike on any day, with every time limit past.
import { shiftDate } from '../shifted-date.mjs';

shiftDate(() => -2 * 365 * 86_400_000);
