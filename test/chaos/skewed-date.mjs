// Loaded into each node of a fault test. Every SIGUSR2 moves its date to the next of these.
import { shiftDate } from '../shifted-date.mjs';

const HOUR_MS = 3_600_000;
const SKEWS_MS = [0, HOUR_MS, -24 * HOUR_MS, 20_000, -20_000];

let skews = 0;
process.on('SIGUSR2', () => skews++);

shiftDate(() => SKEWS_MS[skews % SKEWS_MS.length]);
