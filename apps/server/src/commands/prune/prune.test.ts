import { seedFromText } from '@ninelives/engine';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { storeFinishedMatch } from '../../../test/finished-matches.ts';
import { startTestNode } from '../../../test/nodes.ts';
import { ninelives } from '../../../test/server-process.ts';
import { createStorage } from '../../../test/storage.ts';
import { describeOnBoth } from '../../../test/suites.ts';
import { call, openSocket, PATIENT_CLOCK, playOut, signUp } from '../../../test/wire.ts';
import { updateRatings } from '../../community/ratings/projection.ts';
import { pruneMatches } from '../../retention/pruning.ts';

const DAY_MS = 86_400_000;

describeOnBoth('pruning', (servers) => {
  let [storage, node, ada, bo] = [];
  const [doomed, kept] = [{}, {}];
  let seeds = 0;

  const ask = async (who, method, path, body) => (await call(node.url, method, `/api${path}`, { ...who, body })).body;
  const get = (path) => ask(ada, 'GET', path);
  const run = (text) => sql.raw(text).execute(node.services.db);
  const stored = async () => (await run('select distinct match_id from events')).rows.map((row) => row.match_id).sort();
  const store = (players, { days = 100, ...table } = {}) =>
    storeFinishedMatch(node, players, { later: -days * DAY_MS, seed: seedFromText(`seed ${++seeds}`), ...table });

  /** On Postgres the node goes on running meanwhile. */
  async function commands(...lines) {
    await updateRatings(node.services.db);
    if (!servers) await node.stop();
    const answers = [];
    for (const line of lines) answers.push(await ninelives(storage.env, ...line.split(' ')));
    if (!servers) node = await startTestNode(storage.env);
    return answers;
  }

  async function play(match, players) {
    const sockets = await Promise.all(players.map(({ token }) => openSocket(node.url, match, { token })));
    await Promise.all(sockets.map((socket) => playOut(socket)));
    for (const socket of sockets) socket.close();
    return match;
  }

  async function cancelledRematchOf(match) {
    const { id } = await ask(ada, 'POST', `/matches/${match}/rematch`);
    await ask(ada, 'DELETE', `/matches/${id}`);
    return id;
  }

  beforeAll(async () => {
    storage = await createStorage(servers);
    node = await startTestNode({ ...storage.env, NINELIVES_ADMIN_TOKEN: 'admin' });
    [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => signUp(node.url, name)));
    doomed.againstBot = await store([ada.id, null]);
    doomed.unlisted = await store([ada.id, bo.id], { visibility: 'unlisted' });
    kept.recent = await store([ada.id, null], { days: 80 });
    kept.rated = await store([ada.id, bo.id]);
    for (const name of ['disputed', 'noted', 'followed', 'forged', 'voided']) kept[name] = await store([ada.id, null]);
    await ask(ada, 'POST', `/matches/${kept.disputed}/disputes`, { seq: 5, reason: 'Odd' });
    await ask(ada, 'PUT', `/matches/${kept.noted}/notes/5`, { text: 'Hm.' });
    const moderator = await signUp(node.url, 'Mo');
    await ask({ token: 'admin' }, 'PUT', `/moderators/${moderator.id}`);
    await ask(moderator, 'POST', '/moderation/acts', { type: 'void-match', match: kept.voided, reason: 'Collusion' });
    kept.lobby = (await ask(ada, 'POST', `/matches/${kept.followed}/rematch`)).id;
    await run('alter table events disable trigger append_only');
    await run(`update events set body = replace(body, 'Player', 'Forger') where match_id = '${kept.forged}'`);
    await run('alter table events enable trigger append_only');
  });
  afterAll(async () => {
    await node?.stop();
    await storage?.remove();
  });

  it('first only shows what it would delete, and with --yes deletes exactly that', async () => {
    const board = await get('/leaderboards/original');

    const [shown, audited, done, again] = await commands('prune', 'audit', 'prune --yes', 'prune --yes');

    const lines = shown.stdout.trimEnd().split('\n');
    expect(lines.filter((line) => line.startsWith('Keep')).sort()).toEqual([
      'Keep 1 match: disputed',
      'Keep 1 match: followed by an open rematch',
      'Keep 1 match: moderated',
      'Keep 1 match: rated',
      'Keep 1 match: unsound (see `ninelives audit`)',
      'Keep 1 match: with notes',
    ]);
    expect(lines.flatMap((line) => /^ {2}(\S+)/.exec(line)?.[1] ?? [])).toEqual(Object.values(doomed));
    expect([shown.code, lines.at(-1)]).toEqual([0, expect.stringContaining('Nothing was deleted')]);
    expect(audited.stdout).toContain('sound: 8, in play: 1, unsound: 1');
    expect(done).toMatchObject({ code: 0, stdout: expect.stringMatching(/Delete 2 matches.*Deleted 2 matches\.\n$/s) });
    expect(again.stdout).toContain('There is nothing to delete.');
    expect(await stored()).toEqual(Object.values(kept).sort());
    expect((await get(`/matches/${doomed.unlisted}/log`)).code).toBe('not-found');
    expect(await get('/leaderboards/original')).toEqual(board);
  });

  it("leaves a room's score, a tournament's standings, the audit and a rebuild true", async () => {
    const table = { edition: 'original', clock: PATIENT_CLOCK };
    const room = await ask(ada, 'POST', '/rooms', { ...table, seats: 2, visibility: 'unlisted', rated: false });
    await ask(bo, 'POST', `/rooms/${room.id}/commands`, { type: 'enter' });
    await ask(ada, 'POST', `/rooms/${room.id}/commands`, { type: 'start', match: room.next.id });
    doomed.inRoom = await play(room.next.id, [ada, bo]);
    const cup = await ask(ada, 'POST', '/tournaments', { ...table, name: 'Cup', seats: 2, rounds: 1 });
    const tournament = `/tournaments/${cup.id}`;
    for (const who of [ada, bo]) await ask(who, 'POST', `${tournament}/commands`, { type: 'enter' });
    const { rounds } = await ask(ada, 'POST', `${tournament}/commands`, { type: 'start', round: 1 });
    kept.inTournament = await play(rounds[0].tables[0].match, [ada, bo]);
    doomed.rematch = await cancelledRematchOf(kept.noted);
    const picture = async () => ({
      score: (await get(`/rooms/${room.id}`)).score,
      standings: (await get(tournament)).standings,
      board: await get('/leaderboards/original'),
    });
    await expect.poll(async () => (await get(tournament)).standings[0].points).toBeGreaterThan(0);
    const before = await picture();
    expect(before.score.map(({ wins }) => wins)).toEqual([1, 0]);

    const [done, audited] = await commands('prune --older-than 0 --yes', 'audit');
    const [listed, profile] = [await get('/matches'), await get(`/players/${ada.id}`)];
    expect(await picture()).toEqual(before);
    await commands('rebuild');

    expect(done.stdout).toMatch(/Keep 1 match: part of a tournament.*Deleted 3 matches/s);
    doomed.recent = kept.recent;
    delete kept.recent;
    expect(await stored()).toEqual(Object.values(kept).sort());
    expect(audited.stdout).toMatch(
      new RegExp(`^${kept.forged}: UNSOUND.*\nAudited \\(sound: 6, in play: 1, unsound: 1,`),
    );
    expect([await picture(), await get(`/players/${ada.id}`)]).toEqual([before, profile]);
    expect((await get('/matches')).matches.map(({ id }) => id)).toEqual(listed.matches.map(({ id }) => id));
  });

  it('never lets an id be used again, and a rematch takes the next', async () => {
    const { id } = await ask(ada, 'POST', `/matches/${kept.noted}/rematch`);

    expect(id).toMatch(/^\w+$/);
    expect(id).not.toBe(doomed.rematch);
    await expect(store([null, null], { match: doomed.unlisted })).rejects.toThrow('pruned');
  });

  it('leaves a match that has been disputed since it was chosen', async () => {
    const [contested, quiet] = [await store([ada.id, null]), await store([ada.id, null])];
    await updateRatings(node.services.db);
    await ask(ada, 'POST', `/matches/${contested}/disputes`, { seq: 5, reason: 'Wait' });

    expect(await pruneMatches(node.services.db, [contested, quiet], 1)).toBe(1);

    expect(await stored()).toContain(contested);
  });

  it('is the only change to an event that the database allows, whatever a transaction claims', async () => {
    const free = await store([null, null]);
    const asPruning = (match, change, { isRecorded = true } = {}) =>
      node.services.db.transaction().execute(async (transaction) => {
        await sql`select set_config('ninelives.pruning', 'on', true)`.execute(transaction);
        if (isRecorded) await sql`insert into pruned_matches values (${match}, '', '', 0)`.execute(transaction);
        await sql.raw(change.replace('ITS', `match_id = '${match}'`)).execute(transaction);
      });
    const whole = 'delete from events where ITS';

    const attempts = [
      () => run(`delete from events where match_id = '${free}'`),
      () => run('delete from pruned_matches'),
      () => asPruning(free, whole, { isRecorded: false }),
      () => asPruning(free, `${whole} and seq > 5`),
      () => asPruning(free, "update events set body = '' where ITS"),
      () => asPruning(free, 'truncate events'),
      () => asPruning(kept.noted, 'delete from annotations where ITS'),
      ...[kept.rated, kept.disputed, kept.lobby].map((match) => () => asPruning(match, whole)),
    ];

    for (const attempt of attempts) await expect(attempt()).rejects.toThrow('is append-only');
    await asPruning(free, whole);
  });

  it("does not hide from the audit that a pruned match's seed is used again", async () => {
    const again = await store([null, null], { seed: seedFromText('seed 1') });

    const [{ stdout }] = await commands('audit');

    expect(stdout).toMatch(new RegExp(`${again}: UNSOUND.*the other is match ${doomed.againstBot}`));
  });
});
