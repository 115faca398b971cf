import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { updateRatings } from '../../apps/server/src/community/ratings/projection.ts';
import { vacuumAndAnalyse } from '../../apps/server/src/platform/storage/embedded/vacuum.ts';
import type { RunningNode } from '../../apps/server/src/wiring/start.ts';
import { BUILT_CLI } from '../../apps/server/test/server-process.ts';

const READERS = 50;

/** The longest things that a node does beside play, by name. */
export async function choresOf({ url, services }: RunningNode): Promise<Record<string, () => Promise<unknown>>> {
  const { db, settings } = services;
  const results = await db
    .selectFrom('results')
    .select(['match_id', 'player_id'])
    .limit(READERS * 4)
    .execute();
  async function read(path: string): Promise<void> {
    const response = await fetch(url + path);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  }
  async function readAll(pathOf: (result: (typeof results)[number]) => string): Promise<void> {
    await Promise.all(results.filter((_, index) => index % 4 === 0).map((result) => read(pathOf(result))));
  }

  return {
    async 'rating every match again, as after a void of the first'() {
      await sql`
        update results set stale = true
        where match_id = (select match_id from results where rated order by ended_at, match_id limit 1)`.execute(db);
      await updateRatings(db);
      await vacuumAndAnalyse(db);
    },
    '`ninelives backup`': () =>
      promisify(execFile)(process.execPath, [BUILT_CLI, 'backup', join(settings.dataFolder, 'backup.jsonl')], {
        env: { NINELIVES_DATA: settings.dataFolder },
      }),
    [`${READERS} logs at once`]: () => readAll(({ match_id }) => `/api/matches/${match_id}/log`),
    [`${READERS} matches' events at once`]: () => readAll(({ match_id }) => `/api/matches/${match_id}/events`),
    [`${READERS} profiles at once`]: () => readAll(({ player_id }) => `/api/players/${player_id}`),
    [`${READERS} lists that find nothing`]: () =>
      readAll(({ player_id }) => `/api/matches?player=${player_id}&status=finished&edition=zombie`),
    'the first request for the examples': () => read('/api/examples'),
  };
}
