import { Client } from '@ninelives/client';
import { randomStream, seedFromText } from '@ninelives/engine';
import { sql } from 'kysely';
import { ordinal, rate, rating } from 'openskill';
import { expect, it } from 'vitest';
import { newPlayer, useTwoNodes } from '../../../test/cluster.ts';
import { storeFinishedMatch } from '../../../test/finished-matches.ts';
import { describeOnBoth } from '../../../test/suites.ts';
import { call } from '../../../test/wire.ts';
import { rebuildCommunity, updateRatings } from './projection.ts';
import { RESULTS_AT_ONCE } from './rate.ts';

const ADMIN = 'an admin token that is long enough';

/** Straight from the library: the shown ratings after these finishing orders, one after the other. */
function expectedRatings(orders) {
  const skills = {};
  for (const order of orders) {
    const after = rate(order.map((player) => [skills[player] ?? rating()]));
    for (const [place, player] of order.entries()) [skills[player]] = after[place];
  }
  return Object.fromEntries(Object.entries(skills).map(([id, skill]) => [id, Math.round(1000 + 40 * ordinal(skill))]));
}

describeOnBoth('ratings', (servers) => {
  const [one, other] = useTwoNodes(servers, { env: { NINELIVES_ADMIN_TOKEN: ADMIN } });
  const people = (count) => Promise.all(Array.from({ length: count }, (_, n) => newPlayer(one.url, `Player ${n}`)));
  const ids = async (count) => (await people(count)).map(({ player }) => player);
  const profile = (player) => new Client({ url: other.url }).profile(player);
  const leaderboard = async (edition) => (await new Client({ url: other.url }).leaderboard(edition)).entries;

  async function ratingsOf(players) {
    const profiles = await Promise.all(players.map(profile));
    return Object.fromEntries(profiles.flatMap(({ id, ratings }) => ratings.map(({ rating }) => [id, rating])));
  }

  it('show on the leaderboard of their edition and in the profile as soon as a match ends', async () => {
    const [ann, bob, cy, di] = await ids(4);

    await storeFinishedMatch(one, [ann, bob], { edition: 'zombie' });
    await storeFinishedMatch(one, [cy, di], { edition: 'zombie' });

    const { [ann]: high, [bob]: low } = expectedRatings([[ann, bob]]);
    const entries = await leaderboard('zombie');
    expect(entries.map(({ rank, rating }) => [rank, rating])).toEqual([
      [1, high],
      [1, high],
      [3, low],
      [3, low],
    ]);
    expect(entries).toContainEqual({ player: bob, name: 'Player 1', rank: 3, rating: low, matches: 1, wins: 0 });
    expect(await profile(ann)).toMatchObject({
      ratings: [{ edition: 'zombie', rank: 1, rating: high, matches: 1, wins: 1 }],
      statistics: { matches: 1, wins: 1, explosions: 0 },
    });
    expect(await leaderboard('zombie-en')).toEqual([]);
  });

  it('leave out unlisted matches and those with a bot, which statistics count', async () => {
    const [ann, bob] = await ids(2);

    await storeFinishedMatch(one, [ann, bob], { visibility: 'unlisted' });
    await storeFinishedMatch(one, [ann, bob, null]);

    expect(await profile(bob)).toMatchObject({ ratings: [], statistics: { matches: 2, wins: 0, explosions: 2 } });
  });

  it('give nothing to a winner who was away', async () => {
    const [ann, bob] = await ids(2);

    await storeFinishedMatch(one, [ann, bob], { away: [ann] });

    expect(await profile(ann)).toMatchObject({ ratings: [{ rating: 1000, wins: 0 }], statistics: { wins: 0 } });
  });

  it('follow the order in which matches ended, not that in which they were stored', async () => {
    const [ann, bob] = await ids(2);
    await storeFinishedMatch(one, [ann, bob], { later: 600_000 });
    await profile(ann);

    await storeFinishedMatch(other, [bob, ann]);

    expect(await ratingsOf([ann, bob])).toEqual(
      expectedRatings([
        [bob, ann],
        [ann, bob],
      ]),
    );
  });

  it('lose a match that is ruled void, with all that followed from it, and regain it if that is lifted', async () => {
    const [moderator, ...players] = await people(4);
    const [ann, bob, cy] = players.map(({ player }) => player);
    await moderator.disputes.setModerator(ADMIN, moderator.player, true);
    const match = await storeFinishedMatch(one, [ann, bob]);
    await storeFinishedMatch(one, [cy, bob], { later: 600_000 });
    const before = await ratingsOf([ann, bob, cy]);
    const { id } = await players[1].disputes.open(match, { seq: 4, reason: 'Ann saw my hand.' });

    await moderator.disputes.rule(id, { outcome: 'void', note: 'She did.' });

    expect(await ratingsOf([ann, bob, cy])).toEqual(expectedRatings([[cy, bob]]));
    expect((await profile(ann)).statistics.matches).toBe(0);
    await rebuildCommunity(one.services.db);
    expect(await ratingsOf([ann, bob, cy])).toEqual(expectedRatings([[cy, bob]]));

    await moderator.disputes.rule(id, { outcome: 'dismissed', note: 'She did not.' });

    expect(await ratingsOf([ann, bob, cy])).toEqual(before);
  });

  it('come out the same from racing nodes as from a rebuild', async () => {
    const players = await ids(5);
    const random = randomStream(seedFromText('ratings'), 'tables');
    const tables = Array.from({ length: 16 }, () => players.toSpliced(random.below(5), random.below(3) + 1));
    await Promise.all(
      tables.map(async (table, index) => {
        const node = index % 2 ? one : other;
        await storeFinishedMatch(node, table, { seed: seedFromText(`${index}`), later: random.below(600_000) });
        await updateRatings(node.services.db);
      }),
    );
    const { db } = one.services;
    const read = async () => [await Promise.all(players.map(profile)), await leaderboard('original')];
    const raced = await read();
    await sql`update ratings set rating = 0`.execute(db);
    await sql`update results set nopes = 99`.execute(db);

    await rebuildCommunity(db);

    expect(await read()).toEqual(raced);
    expect(raced[0].reduce((sum, { ratings }) => sum + ratings[0].matches, 0)).toBe(tables.flat().length);
  });

  it('answer 404 for a stranger and 400 for an unknown edition', async () => {
    expect((await call(one.url, 'GET', '/api/players/nobody')).status).toBe(404);
    expect((await call(one.url, 'GET', '/api/leaderboards/chess')).status).toBe(400);
  });

  it('are carried through a history longer than one round, from its first match on', async () => {
    const players = await ids(3);
    const orders = Array.from({ length: RESULTS_AT_ONCE }, (_, n) => (n % 3 ? players : players.toReversed()));
    const counts = { nopes: 0, defuses: 0, revivals: 0, explosions: 0 };
    const common = { ...counts, edition: 'original-2025', rated: true, away: false, voided: false };
    const rows = orders.flatMap((order, n) =>
      order.map((player_id, index) => ({ ...common, match_id: `long-${n}`, ended_at: n, player_id, place: index + 1 })),
    );

    await one.services.db
      .insertInto('results')
      .values(rows.map((row) => ({ ...row, stale: row.ended_at === 0 })))
      .execute();
    await updateRatings(one.services.db);

    expect(await ratingsOf(players)).toEqual(expectedRatings(orders));
  });
});
