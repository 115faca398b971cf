import { Client } from '@ninelives/client';
import { attentionSchema, tournamentCommandSchema, tournamentSchema } from '@ninelives/events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newPlayer, playToEnd, until, useTwoNodes } from '../../test/cluster.ts';
import { codeIn, readDoc, rowsOf, sectionOf } from '../../test/markdown.ts';
import { plainCount, rankedIn } from '../../test/plain-count.ts';
import { opened } from '../../test/presence.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, PATIENT_CLOCK, readLog } from '../../test/wire.ts';
import { rebuildTournaments } from './storage.ts';

describeOnBoth('tournaments', (servers) => {
  const nodes = useTwoNodes(servers, { env: { NINELIVES_RATE_LIMIT: 'on' } });
  let arrivals = 0;
  const person = (name) => newPlayer(nodes[arrivals++ % 2].url, name);
  const codeOf = (attempt) => attempt.catch(({ code }) => code);

  async function gather(names, settings = {}) {
    const [organiser, people] = [await person('Organiser'), []];
    const usual = { name: 'Cup', edition: 'original', seats: 3, rounds: 1, breakMs: 0, clock: PATIENT_CLOCK };
    const { id, you } = await organiser.tournaments.create({ ...usual, ...settings });
    for (const name of names) people.push(await person(name));
    for (const client of people) await client.tournaments.enter(id, you.invitation);
    const live = await opened(organiser.tournaments.connect(id));
    const send = (type, fields) => organiser.tournaments.send(id, { type, ...fields });
    return {
      ...{ id, organiser, people, live, send },
      start: async () => (await send('start', { round: 1 })).rounds[0].tables,
      seen: async (test) => (await until(live, ({ tournament }) => test(tournament))).tournament,
      at: ({ players }) => people.filter(({ player }) => players.includes(player)),
    };
  }

  const play = (people, match) =>
    Promise.all(people.map((client) => playToEnd(client.connect(match, { verify: false }))));

  async function counted({ rounds }, voided = []) {
    const tables = rounds.flatMap(({ final, tables }) => tables.map(({ match }) => ({ match, isFinal: final })));
    for (const table of tables) table.log = await readLog(nodes[0].url, table.match);
    return plainCount(tables.map((table) => ({ ...table, isVoid: voided.includes(table.match) })));
  }

  it('runs from its first round to its final by itself, and follows a ruling made after the end', async () => {
    const cup = await gather(['Ann', 'Bo', 'Cy', 'Di', 'Ed'], { rounds: 2, finalists: 2 });
    await cup.start();
    for (const number of [1, 2, 3]) {
      const { rounds } = await cup.seen(({ rounds }) => rounds.length === number);
      await Promise.all(rounds.at(-1).tables.map((table) => play(cup.at(table), table.match)));
    }

    const finished = tournamentSchema.parse(await cup.seen(({ status }) => status === 'finished'));
    expect(finished).toEqual(await cup.organiser.tournaments.get(cup.id));
    expect(rankedIn(finished)).toEqual(await counted(finished));
    const [ann] = cup.people;
    const verdict = await ann.tournaments.check(await ann.tournaments.get(cup.id));
    expect(verdict).toEqual({ sound: true, rounds: 3, logs: 5, deals: true });

    const [table] = finished.rounds[0].tables;
    const moderator = await person('Mod');
    await nodes[0].services.db.insertInto('moderators').values({ player_id: moderator.player }).execute();
    const { token } = cup.at(table)[0];
    const body = { seq: 8, reason: 'Why?' };
    const dispute = await call(nodes[0].url, 'POST', `/api/matches/${table.match}/disputes`, { token, body });
    const ruling = { token: moderator.token, body: { outcome: 'void', note: 'Agreed.' } };
    await call(nodes[0].url, 'POST', `/api/disputes/${dispute.body.id}/rulings`, ruling);

    const ruled = await cup.seen(({ rounds }) => rounds[0].tables[0].result.outcome === 'void');
    expect(rankedIn(ruled)).toEqual(await counted(ruled, [table.match]));
    expect(await new Client({ url: nodes[1].url }).tournaments.check(ruled)).toMatchObject({ sound: true });
  });

  it('calls each player to their own table, where no stranger can sit or learn the way in', async () => {
    const cup = await gather(['Ann', 'Bo', 'Cy', 'Di'], { entry: 'invitation', seats: 2 });
    const stranger = await person('Ann');
    const calls = await Promise.all(cup.people.map((client) => opened(client.attention())));
    expect(await codeOf(stranger.tournaments.enter(cup.id))).toBe('not-invited');
    expect((await stranger.tournaments.get(cup.id)).you.invitation).toBeNull();

    const tables = await cup.start();

    for (const [index, { player }] of cup.people.entries()) {
      const { attention } = await until(calls[index], (state) => state.attention.matches.length > 0);
      const table = tables.findIndex(({ players }) => players.includes(player));
      expect(attentionSchema.parse(attention)).toMatchObject({
        matches: [{ id: tables[table].match, tournament: { tournament: cup.id, round: 1, table: table + 1 } }],
        tournaments: [{ id: cup.id, checkIn: false }],
      });
    }
    const [{ match }] = tables;
    expect(await codeOf(stranger.join(match))).toBe('already-started');
    expect(JSON.stringify(await stranger.annotations(match))).not.toContain(cup.id);
    expect((await stranger.tournaments.list()).tournaments.map(({ id }) => id)).not.toContain(cup.id);
  });

  it('finishes a paused table when time is called, and counts it, though its players could not end it', async () => {
    const cup = await gather(['Ann', 'Bo']);
    const [{ match }] = await cup.start();
    expect(await codeOf(cup.people[0].vote(match, 'end'))).toBe('tournament-match');
    for (const client of cup.people) await client.vote(match, 'pause');

    await cup.send('call-time', { match });

    const finished = await cup.seen(({ status }) => status === 'finished');
    expect(finished.rounds[0].tables).toMatchObject([
      { timeCalled: true, result: { outcome: 'counted', noShows: [] } },
    ]);
    expect(rankedIn(finished)).toEqual(await counted(finished));
    expect(await cup.organiser.result(match)).toMatchObject({ outcome: 'counted', rated: false });
  });

  it('gives a removed player’s seat to a bot, and their rank to nobody', async () => {
    const cup = await gather(['Ann', 'Bo', 'Cy']);
    const { player } = cup.people[1];
    const [{ match, players }] = await cup.start();

    await cup.send('remove', { player });
    await cup.send('call-time', { match });

    const { standings } = await cup.seen(({ status }) => status === 'finished');
    const replaced = expect.objectContaining({ seat: players.indexOf(player), reason: 'removed' });
    expect(await cup.organiser.annotations(match)).toContainEqual(replaced);
    expect(standings).toMatchObject([{ rank: 1 }, { rank: 2 }, { player, status: 'removed', rank: null }]);
  });

  it('gives a no-show nothing but a call to check in', async () => {
    const cup = await gather(['Ann', 'Bo'], { rounds: 2, breakMs: null, clock: { turnMs: 1000, botMs: 0 } });
    const [{ match, players }] = await cup.start();
    const byClock = ({ events }) => events.find(({ by }) => by === 'clock');
    const { seat } = byClock(await until(await opened(cup.organiser.connect(match, { verify: false })), byClock));
    const [sleeper] = cup.at({ players: [players[seat]] });

    await cup.send('call-time', { match });

    const { standings } = await cup.seen(({ status }) => status === 'break');
    expect(standings.find(({ player }) => player === sleeper.player)).toMatchObject({ status: 'absent', points: 0 });
    const { attention } = (await opened(sleeper.attention())).getState();
    expect(attention.tournaments).toMatchObject([{ id: cup.id, checkIn: true }]);
  });

  it('deals a round that was seated by a node that could go no further, with nobody asking', async () => {
    const cup = await gather(['Ann', 'Bo', 'Cy', 'Di']);
    cup.live.close();
    const outage = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
    const failures = [...new Set(nodes)].map(({ services }) =>
      vi.spyOn(services.matches, 'create').mockRejectedValue(outage),
    );
    const mend = () => failures.map((failure) => failure.mockRestore());
    onTestFinished(mend);
    const start = { token: cup.organiser.token, body: { type: 'start', round: 1 } };
    expect((await call(nodes[0].url, 'POST', `/api/tournaments/${cup.id}/commands`, start)).status).toBe(503);

    mend();

    for (const client of cup.people) {
      await expect.poll(async () => (await client.matches({ player: client.player })).matches).toHaveLength(1);
    }
  });

  it('shows present names, unlike each other, which stay text in a spreadsheet', async () => {
    const cup = await gather(['=1+1', 'Sam', 'Bo', '@"a",b']);
    await cup.people[2].rename('SAM');

    const { standings } = await cup.seen((shown) => shown.standings[2].name !== 'Bo');
    const [table] = await cup.start();
    await play(cup.at(table), table.match);
    const { rounds } = await cup.seen((shown) => shown.rounds[0]?.tables[0].result);

    expect(standings.map(({ name }) => name)).toEqual(['=1+1', 'Sam', 'SAM 2', '@"a",b']);
    const cells = ["'=1+1", 'Sam', 'SAM 2', `"'@""a"",b"`];
    const who = (id) => `${cells[cup.people.findIndex(({ player }) => player === id)]},${id},checked-in`;
    const [[winner, loser], other] = [rounds[0].tables[0].result.order, rounds[0].tables[1]];
    expect((await cup.organiser.tournaments.csv(cup.id)).split('\n')).toEqual([
      'rank,name,player,status,points,wins,opponents,played,round_1_outcome,round_1_place,round_1_points,round_1_match',
      `1,${who(winner)},100,1,0,1,counted,1,100,${table.match}`,
      `2,${who(loser)},0,0,100,1,counted,2,0,${table.match}`,
      ...cup.at(other).map(({ player }) => `,${who(player)},0,0,0,0,playing,,,${other.match}`),
      '',
    ]);
  });

  it('keeps names that look like numbers or dates as text in a spreadsheet', async () => {
    const [values, words] = [
      ['007', '3-4', '1e5', 'May 2', '2 March', 'TRUE', '۱۲', '-5'],
      ['Sam 2', 'May', '4ever'],
    ];
    const cup = await gather([...values, ...words]);

    const rows = (await cup.organiser.tournaments.csv(cup.id)).trim().split('\n').slice(1);

    expect(rows.map((row) => row.split(',')[1])).toEqual([...values.map((name) => `'${name}`), ...words]);
  });

  it('numbers an entrant who has the organiser’s name, and keeps that through a hand-over', async () => {
    const { id, organiser, people } = await gather(['Organiser']);
    const namesIn = (shown) => [shown.organiser.name, shown.standings[0].name];

    expect(namesIn(await organiser.tournaments.get(id))).toEqual(['Organiser', 'Organiser 2']);
    const handedOver = await organiser.tournaments.send(id, { type: 'hand-over', player: people[0].player });
    expect(namesIn(handedOver)).toEqual(['Organiser 2', 'Organiser 2']);
  });

  it('passes from an organiser who has erased their account to the first who is checked in', async () => {
    const { id, organiser, people } = await gather(['Ann', 'Bo', 'Cy']);
    const [ann, bo] = people;
    await ann.tournaments.send(id, { type: 'withdraw' });

    await organiser.accounts.erase();

    expect((await ann.tournaments.get(id)).organiser).toEqual({ player: bo.player, name: 'Bo' });
    expect((await bo.tournaments.send(id, { type: 'start', round: 1 })).status).toBe('playing');
  });

  it('refuses what cannot be played, and says why', async () => {
    const { tournaments } = await person('Organiser');
    const problemWith = (changes) => tournaments.create({ name: 'Cup', edition: 'original', ...changes }).catch(String);

    expect(await problemWith({ seats: 8 })).toContain('These rules seat at most 5');
    expect(await problemWith({ finalists: 1 })).toContain('finalists: must be 0');
    expect(await problemWith({ name: '\u200b' })).toContain('name: must be visible');
    expect(await problemWith({ startsAt: 5 })).toContain('startsAt: must be in the future');
    expect(await codeOf(tournaments.get('nothing'))).toBe('not-found');
  });

  it('lists public ones and one’s own, the same after a rebuild', async () => {
    const { id, people } = await gather(['Ann'], { visibility: 'public' });
    const before = await people[0].tournaments.list();
    expect(before).toMatchObject({ tournaments: [{ id, entrants: 1 }], yours: [{ id, status: 'entering' }] });

    const { db } = nodes[0].services;
    await db.deleteFrom('tournaments').execute();
    await rebuildTournaments(db, () => expect.unreachable());

    expect(await people[0].tournaments.list()).toEqual(before);
  });
});

it('docs/tournaments.md has every command', () => {
  const listed = rowsOf(sectionOf(readDoc('tournaments.md'), 'Commands')).map(([type]) => codeIn(type)[0]);

  expect(listed).toEqual(tournamentCommandSchema.options.map(({ shape }) => shape.type.value));
});
