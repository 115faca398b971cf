// Loaded into each node of a fault test. Every SIGUSR2 moves its date to the next of these.
const HOUR_MS = 3_600_000;
const SKEWS_MS = [0, HOUR_MS, -24 * HOUR_MS, 20_000, -20_000];

let skews = 0;
process.on('SIGUSR2', () => skews++);

const trueNow = Date.now;
Date.now = () => trueNow() + SKEWS_MS[skews % SKEWS_MS.length];
globalThis.Date = new Proxy(Date, {
  construct: (TrueDate, values, target) => Reflect.construct(TrueDate, values.length ? values : [Date.now()], target),
});
