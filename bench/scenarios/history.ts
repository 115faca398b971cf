import { query } from '../../apps/server/test/services/postgres.ts';
import type { Paced, PacedJob } from '../load/paced.ts';
import { figure, median, printTable, spread } from '../rig/figures.ts';
import type { Rig, Server } from '../rig/rig.ts';
import type { Worker } from '../rig/workers.ts';
import type { Options } from './options.ts';

const SIZES = [10_000, 100_000];
const ORIGINALS = 50;
const REQUESTS = 200;

type Players = Worker<PacedJob, Paced>;

async function playMatch(players: Players, url: string): Promise<number[]> {
  await players.run({ step: 'seat', url });
  return (await players.run({ step: 'play', pauseMs: 1 })).latencies;
}

/** Copies played matches under new ids, which is far quicker than playing them, and stores the same bytes. */
async function fill({ url, databaseUrl }: Server, players: Players, size: number): Promise<string[]> {
  for (let played = 0; played < ORIGINALS; played++) await playMatch(players, url);
  await query(
    databaseUrl,
    `create temporary table copies as
      select left(md5(id || n), 20) collate "C" as copy, id as original, n * 60000::bigint as age
      from matches, generate_series(1, ${size / ORIGINALS - 1}) as n order by 1;
    insert into events select copy, e.* from copies,
      lateral (select seq, body, move_key from events where match_id = original order by seq) as e;
    insert into heads select copy, seq, base_seq, due_at, live, format, rules from copies join heads on match_id = original;
    insert into match_players select copy, player_id, created_at - age from copies join match_players on match_id = original;
    insert into matches select copy, edition, status, visibility, capacity, host, seats, winner, created_at - age, ended_at - age
      from copies join matches on id = original;
    delete from untallied_matches`,
  );
  await query(databaseUrl, 'vacuum analyze');
  await query(databaseUrl, 'checkpoint');
  return (await query(databaseUrl, `select created_at || '.' || id as cursor from matches`)).map(
    ({ cursor }) => cursor,
  );
}

async function medianTime(nextUrl: () => string): Promise<number> {
  const times: number[] = [];
  while (times.length < REQUESTS) {
    const startedAt = performance.now();
    const response = await fetch(nextUrl());
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    times.push(performance.now() - startedAt);
  }
  return median(times);
}

export async function growHistory(rig: Rig, { rounds }: Options): Promise<void> {
  const players = await rig.worker<PacedJob, Paced>('load/paced.ts');
  const stores = [];
  for (const size of SIZES) {
    console.error(`Storing ${figure(size)} matches…`);
    const server = await rig.server();
    const cursors = await fill(server, players, size);
    const [{ bytes, events }] = await query(
      server.databaseUrl,
      "select pg_database_size(current_database()) as bytes, reltuples as events from pg_class where relname = 'events'",
    );
    stores.push({ size, url: server.url, cursors, bytes, events, times: [[], [], []] as number[][] });
  }

  for (let round = 0; round <= rounds; round++) {
    for (const { url, cursors, times } of stores) {
      const anyCursor = () => cursors[Math.floor(Math.random() * cursors.length)] ?? '';
      const measured = [
        median([...(await playMatch(players, url)), ...(await playMatch(players, url))]),
        await medianTime(() => `${url}/api/matches?status=finished&cursor=${anyCursor()}`),
        await medianTime(() => `${url}/api/matches/${anyCursor().split('.')[1]}/log`),
      ];
      if (round > 0) for (const [index, time] of measured.entries()) times[index]?.push(time);
    }
  }
  printTable(
    'With many stored matches',
    ['matches', 'a move, ms', 'a list page, ms', "a replay's log, ms", 'events a match', 'bytes a match'],
    stores.map(({ size, times, bytes, events }) => [
      figure(size),
      ...times.map(spread),
      figure(events / size),
      figure(bytes / size),
    ]),
  );
}
