import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@ninelives/client';
import { pick, randomStream, seedFromText, shuffled } from '@ninelives/engine';
import { withinMs } from '../../apps/server/src/platform/deadline.ts';
import { readLog } from '../../apps/server/test/wire.ts';
import { problemsOf, problemsWith } from './checks.ts';
import { startCluster, startEmbedded } from './clusters.ts';
import { Evening } from './evenings.ts';
import { FAULTS, QUICK_FAULTS } from './faults.ts';
import { SHORT_TURN_MS, Table } from './tables.ts';
import { tapSockets } from './wiretap.ts';

/** A fault or an ending that takes this long has stalled. */
const PATIENCE_MS = 300_000;
/** One room plays beside this many tables. */
const TABLES_PER_ROOM = 20;

/** The first round has each kind once, and later ones have the quick kinds twice. The order is seeded. */
async function inflict(cluster, { faults, kinds, seed, report, problems }) {
  const random = randomStream(seed, 'faults');
  const counts = {};
  const quick = kinds.filter((kind) => QUICK_FAULTS.includes(kind));
  let round = shuffled(kinds, random);
  for (let done = 0; done < faults && problems.length === 0; done++) {
    if (round.length === 0) round = shuffled([...kinds, ...quick], random);
    const kind = round.pop();
    await sleep(500 + random.below(1000));
    report(`${done + 1}/${faults} ${kind}`);
    const harm = { ...cluster, node: pick(cluster.nodes, random), turnMs: SHORT_TURN_MS, briefMs: random.below(3000) };
    if (!(await withinMs(PATIENCE_MS, FAULTS[kind](harm)))) problems.push(`"${kind}" never came to an end`);
    counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

async function listAll(client) {
  const all = [];
  for (let page = { next: undefined }; page.next !== null; all.push(...page.matches)) {
    page = await client.matches({ cursor: page.next, limit: 100 });
  }
  return all;
}

async function checkMatches(client, tap, run) {
  const figures = { matches: 0, events: 0, acknowledgedMoves: 0, extensions: 0, absentTimeouts: 0 };
  const key = await client.key();
  // A request to create a match may have lost its answer. That leaves bots to play on, or a lobby that nobody knows of.
  const isPlaying = async () => (await client.matches({ status: 'playing' })).matches.length > 0;
  for (let waited = 0; waited < PATIENCE_MS && run.problems.length === 0 && (await isPlaying()); waited += 500) {
    await sleep(500);
  }
  const listed = (await listAll(client)).filter(({ status, id }) => status !== 'lobby' || tap.matches.has(id));
  for (const id of tap.matches.keys()) if (!listed.some((match) => match.id === id)) run.complain(id, 'it is gone');

  for (const { id, status } of listed) {
    if (status !== 'finished') {
      run.complain(id, `it has not ended, and is ${status}`);
      continue;
    }
    const log = await readLog(run.urls[0], id);
    const seen = tap.matches.get(id);
    const witnesses = run.witnesses.filter((witness) => witness.id === id);
    for (const problem of problemsWith(log, { key, witnesses, ...seen })) run.complain(id, problem);
    figures.matches++;
    figures.events += log.length;
    figures.acknowledgedMoves += [...(seen?.answers.values() ?? [])].filter(Number.isInteger).length;
    figures.extensions += log.filter(({ type }) => type === 'extended').length;
    figures.absentTimeouts += log.filter(({ by }) => by === 'clock').length;
  }
  return figures;
}

/** Keeps `tables` matches in play through `faults` faults, lets them end, and checks every promise. */
export async function runChaos({ seed, faults, tables, embedded = false, report = () => {}, cleanUps = [] }) {
  const problems = [];
  const complain = (match, problem) => problems.push(`match ${match}: ${problem}`);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const tap = tapSockets(complain);
  try {
    const cluster = await (embedded ? startEmbedded : startCluster)(cleanUps);
    const urls = cluster.nodes.map(({ url }) => url);
    const run = {
      urls,
      seed: seedFromText(seed),
      signal: stopping.signal,
      witnesses: [],
      problems,
      complain,
      figures: { roomMatches: 0, pauses: 0 },
    };

    const all = Array.from({ length: tables }, (_, index) => new Table(index, run));
    for (let room = 0; room < tables / TABLES_PER_ROOM; room++) all.push(new Evening(tables + room, run));
    // Those with short turns play only between the rush to sit down and the rush to finish.
    const hurried = all.filter(({ kind }) => kind.turnMs === SHORT_TURN_MS);
    const others = all.filter((table) => !hurried.includes(table));
    report(`Seating ${tables} tables`);
    for (const table of all) await table.signUp();
    for (const group of [others, hurried]) await Promise.all(group.map((table) => table.start()));

    const kinds = embedded ? ['kill a node'] : Object.keys(FAULTS);
    const inflicted = await inflict(cluster, { faults, kinds, seed: run.seed, report, problems });

    // After a broken promise, some matches may never end.
    if (problems.length > 0) return { problems: [...problems], faults: inflicted, figures: tap.counts };

    report('Letting the matches end');
    for (const group of [hurried, others]) {
      const ended = Promise.all(group.map((table) => table.end()));
      if (!(await withinMs(PATIENCE_MS, ended))) problems.push('some matches stalled');
    }
    const figures = await checkMatches(new Client({ url: urls }), tap, run);
    for (const node of cluster.nodes) for (const problem of problemsOf(node)) problems.push(`${node.url}: ${problem}`);
    return { problems: [...problems], faults: inflicted, figures: { ...figures, ...run.figures, ...tap.counts } };
  } finally {
    stopping.abort();
    tap.remove();
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  }
}
