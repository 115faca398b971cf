import { readLog, verifyLog } from '@ninelives/engine';
import { MAX_PAGE_SIZE } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { useTwoNodes } from '../../test/cluster.ts';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, readLog as fetchLog, seatTable, signUp } from '../../test/wire.ts';
import { rebuildCommunity } from './ratings/projection.ts';

describeOnBoth('an account that declares itself a bot', (servers) => {
  const [node, other] = useTwoNodes(servers);
  const get = async (path, { token } = {}) => (await call(other.url, 'GET', path, { token })).body;
  const post = async (path, { token }, body) => (await call(node.url, 'POST', path, { token, body })).body;
  const declare = async (account) => ({ ...account, ...(await post('/api/me/bot', account)) });
  const newBot = async (name) => declare(await signUp(node.url, name));
  const play = (players, options) =>
    storeFinishedMatch(
      node,
      players.map((player) => player?.id ?? null),
      { later: 1000, ...options },
    );

  it('carries the mark in its name, once, at every table and whatever it renames itself to', async () => {
    const bot = await declare(await newBot('Ada'));
    const rename = async (name) => (await call(other.url, 'PATCH', '/api/me', { ...bot, body: { name } })).body.name;
    const { id } = await post('/api/matches', bot, { edition: 'original', seats: 3 });
    await post(`/api/matches/${id}/join`, bot);

    expect(await get(`/api/players/${bot.id}`)).toMatchObject({ name: '[bot] Ada', bot: true });
    expect((await get(`/api/matches/${id}`)).seats).toMatchObject([{ name: '[bot] Ada' }]);
    expect(await rename('A person')).toBe('[bot] A person');
    expect(await rename(`x${'🐈'.repeat(15)}`)).toBe(`[bot] x${'🐈'.repeat(12)}`);
  });

  it('alone has the mark: a person who types it, at sign-up or later, gets round brackets', async () => {
    const person = await signUp(node.url, '[bot] Ada');
    const nameShown = async () => (await get(`/api/players/${person.id}`)).name;

    expect([person.name, await nameShown()]).toEqual(['(bot) Ada', '(bot) Ada']);
    await call(node.url, 'PATCH', '/api/me', { ...person, body: { name: '[BOT] Bo' } });
    expect(await nameShown()).toBe('(BOT) Bo');
  });

  it('is ranked among bots, and a match against a person moves no rating', async () => {
    const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => signUp(node.url, name)));
    const [one, two] = await Promise.all(['One', 'Two'].map(newBot));
    const edition = 'zombie';
    await play([ann, bob], { edition });
    for (const later of [1000, 2000]) await play([two, one], { edition, later });
    const mixed = await play([one, ann], { edition });
    const board = async (query) =>
      (await get(`/api/leaderboards/zombie${query}`)).entries.map(
        ({ rank, name, matches }) => `${rank} ${name} ${matches}`,
      );

    for (const _ of ['as played', 'as rebuilt']) {
      expect(await board('')).toEqual(['1 Ann 1', '2 Bob 1']);
      expect(await board('?bots=true')).toEqual(['1 [bot] Two 2', '2 [bot] One 2']);
      await rebuildCommunity(node.services.db);
    }
    expect(await get(`/api/matches/${mixed}/result`)).toMatchObject({ rated: false });
    expect((await get(`/api/players/${ann.id}`)).ratings).toMatchObject([{ rank: 1 }]);
  });

  it('cannot undo a lost match by declaring itself afterwards', async () => {
    const [winner, loser] = await Promise.all(['Winner', 'Loser'].map((name) => signUp(node.url, name)));
    const match = await play([winner, loser], { later: -1000 });

    await declare(loser);
    await rebuildCommunity(node.services.db);

    expect(await get(`/api/matches/${match}/result`)).toMatchObject({ rated: true });
  });

  it('has its matches listed only when they are asked for, unless a person played too', async () => {
    const [one, two, person] = [await newBot('Uno'), await newBot('Dos'), await signUp(node.url, 'Pat')];
    const edition = 'party';
    const mixed = await play([one, person], { edition });
    const alone = [await play([one, two], { edition }), await play([one, null], { edition })];
    const { id: lobby } = await post('/api/matches', one, { edition, seats: 4 });
    const listed = async (query) =>
      (await get(`/api/matches?edition=party&${query}`)).matches.map(({ id }) => id).sort();

    expect(await listed('')).toEqual([mixed]);
    expect(await listed('bots=true')).toEqual([mixed, ...alone, lobby].sort());
    expect(await listed(`player=${one.id}`)).toEqual([mixed, ...alone].sort());
  });

  it('meets only other bots in a quick match', async () => {
    const asking = [await newBot('A'), await newBot('B'), await signUp(node.url, 'C')];
    const lobbies = [];
    for (const account of asking)
      lobbies.push((await post('/api/quick-match', account, { edition: 'original', seats: 2 })).id);

    expect(lobbies.map((id) => lobbies.indexOf(id))).toEqual([0, 0, 2]);
  });
});

describe("a player's stream of matches", () => {
  const node = useNode();
  async function stream(player, query = '', token = undefined) {
    const { body } = await call(node.url, 'GET', `/api/players/${player}/logs${query}`, { token });
    return body.split('\n').filter(Boolean);
  }
  const idsIn = (lines) => lines.map((line) => JSON.parse(line).summary.id);

  it('holds each finished match that the caller may list, as a log that verifies, and none in play', async () => {
    const [player, rival] = (await seatTable(node.url)).accounts;
    const first = await storeFinishedMatch(node, [player.id, rival.id]);
    const unlisted = await storeFinishedMatch(node, [player.id, null], { visibility: 'unlisted' });
    const zombie = await storeFinishedMatch(node, [null, player.id], { edition: 'zombie' });
    await storeFinishedMatch(node, [rival.id, null]);

    const lines = await stream(player.id);

    expect(idsIn(lines)).toEqual([zombie, first]);
    expect(JSON.parse(lines[1]).events).toEqual(await fetchLog(node.url, first));
    expect(lines.map((line) => verifyLog(readLog(Buffer.from(line))).sound)).toEqual([true, true]);
    expect(idsIn(await stream(player.id, '', player.token))).toEqual([zombie, unlisted, first]);
    expect(idsIn(await stream(player.id, '?edition=original'))).toEqual([first]);
    expect(idsIn(await stream(player.id, `?since=${JSON.parse(lines[0]).summary.createdAt}`))).toEqual([zombie]);
    expect((await call(node.url, 'GET', '/api/players/nobody/logs')).status).toBe(404);
  });

  it('goes on past a page of the list', async () => {
    const { id } = await signUp(node.url, 'Keen');
    expect(await stream(id)).toEqual([]);
    const store = () => storeFinishedMatch(node, [id, null], { seed: 'ab'.repeat(32) });
    const played = await Promise.all(Array.from({ length: MAX_PAGE_SIZE + 1 }, store));

    expect(idsIn(await stream(id)).sort()).toEqual(played.sort());
  });
});
