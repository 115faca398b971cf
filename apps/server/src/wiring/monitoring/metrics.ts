import { isMove } from '@ninelives/engine';
import { Counter, collectDefaultMetrics, exponentialBuckets, Gauge, Histogram, Registry, register } from 'prom-client';
import { countHeads, type Headcount } from '../../desk/figures.ts';
import type { MatchServices } from '../../matches/services.ts';
import { withinMs } from '../../platform/deadline.ts';

const COUNT_WITHIN_MS = 1000;
const UNKNOWN: Headcount = { playersOnline: Number.NaN, liveMatches: Number.NaN };

/** Callers share one question, and get no figures rather than wait: metrics matter most while the database hangs. */
function headcounter(services: MatchServices): () => Promise<Headcount> {
  let counting: Promise<Headcount> | null = null;
  return async () => {
    counting ??= countHeads(services)
      .catch(() => UNKNOWN)
      .finally(() => {
        counting = null;
      });
    const answer = counting;
    return (await withinMs(COUNT_WITHIN_MS, answer)) ? answer : UNKNOWN;
  };
}

/** The process's own figures, the event loop's delay among them, are collected once however many nodes it runs. */
function processMetrics(): Registry {
  if (register.getMetricsAsArray().length === 0) collectDefaultMetrics();
  return register;
}

/** Every label takes its values from a short fixed list: never an id, a name or an address. */
export function createMetrics(services: MatchServices): Registry {
  const { signals, sessions, matches, troubles } = services;
  const registry = Registry.merge([processMetrics()]);
  const named = (name: string, help: string) => ({ name: `ninelives_${name}`, help, registers: [registry] });
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ ...named(`${name}_total`, help), labelNames });
  const gauge = (name: string, help: string, read: () => number | Promise<number>) => {
    const metric: Gauge = new Gauge({ ...named(name, help), collect: async () => metric.set(await read()) });
  };

  // Plain numbers, because this is on the path of every move.
  const moves = { player: 0, bot: 0, clock: 0 };
  const extensions = counter('extensions', 'Deadlines that this node extended after an outage.');
  signals.on('appended', (_game, events) => {
    for (const event of events) {
      if (isMove(event)) moves[event.by]++;
      else if (event.type === 'extended') extensions.inc();
    }
  });
  new Counter({
    ...named('moves_total', 'Moves that this node committed, by who made them.'),
    labelNames: ['by'],
    collect() {
      this.reset();
      for (const [by, count] of Object.entries(moves)) this.inc({ by }, count);
    },
  });

  const commitTime = new Histogram({
    ...named('commit_seconds', 'How long a shared commit took.'),
    buckets: exponentialBuckets(0.0005, 2, 15),
  });
  const commitSize = new Histogram({
    ...named('commit_size', 'How many matches shared a commit.'),
    buckets: exponentialBuckets(1, 2, 10),
  });
  signals.on('commit', (appends, milliseconds) => {
    commitSize.observe(appends);
    commitTime.observe(milliseconds / 1000);
  });

  const refusals = counter('refusals', 'Frames that were refused.', 'code');
  signals.on('refusal', (code) => refusals.inc({ code }));
  const conflicts = counter('conflicts', 'Appends that were decided again because another node was first.');
  signals.on('conflict', () => conflicts.inc());
  const repairs = counter('repaired_gaps', 'Times that events missed on the bus were read from the database.');
  signals.on('repaired', () => repairs.inc());
  const limited = counter('limited', 'Requests and sockets that met a limit.', 'limit');
  signals.on('limited', (limit) => limited.inc({ limit }));
  const closes = counter('socket_closes', 'Sockets that this node closed.', 'reason');
  signals.on('closed', (reason) => closes.inc({ reason }));
  const answers = counter('http_responses', 'HTTP requests that were answered.', 'status');
  signals.on('answered', (status) => answers.inc({ status }));

  const overdue = new Gauge(named('overdue_matches', 'Matches that the last sweep found past their deadline.'));
  signals.on('overdue', (count) => overdue.set(count));
  new Gauge({
    ...named('trouble', 'What is wrong with this node now: 1 for a warning, and 2 if it stops play.'),
    labelNames: ['name'],
    collect() {
      this.reset();
      for (const [name, { stopsPlay }] of troubles.current) this.set({ name }, stopsPlay ? 2 : 1);
    },
  });
  gauge('sockets', 'Open sockets.', () => sessions.size);
  gauge('cached_matches', 'Matches in memory.', () => matches.size);
  const count = headcounter(services);
  gauge('players_online', 'Accounts with a socket open, on all nodes.', async () => (await count()).playersOnline);
  gauge('live_matches', 'Matches in play, on all nodes.', async () => (await count()).liveMatches);
  return registry;
}
