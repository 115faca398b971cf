import { MAX_REPLIES_PER_PLAYER } from '@ninelives/events';
import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { codeOf, deal, follow, gather, useClub } from '../../test/club.ts';
import { until } from '../../test/cluster.ts';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { eventually } from '../../test/services/local.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { MAX_OPEN_REPORTS_PER_PLAYER } from '../rooms/chat/reports.ts';
import { MATTERS_PER_PAGE } from './queue/matters.ts';

/** The tests take turns with one queue, as a moderator would. */
describeOnBoth('the queue', (servers) => {
  const club = useClub(servers);
  let ann, bo, cy, rude, room, line, rated, friendly, own;
  const disputes = {};

  const labelOf = ({ type, disputes, player, message }) =>
    type === 'match' ? disputes.map(({ reason }) => reason).join(' + ') : (player?.name ?? message.text);
  const queue = async (query, reader = club.moderator) => (await reader.moderation.queue(query)).matters.map(labelOf);
  const nextAfter = async (reason) => (await club.moderator.disputes.background(disputes[reason])).next;
  const counts = (attention, count) => until(attention, (state) => state.attention?.queue === count);

  /** The queue is in order of time, and two nodes' clocks agree only nearly. */
  async function inTurn(request) {
    const answer = await request;
    const nows = () => [club.first, club.second].map(({ services }) => services.clock.now());
    const done = Math.max(...nows());
    await eventually(async () => expect(Math.min(...nows())).toBeGreaterThan(done));
    return answer;
  }

  async function dispute(by, match, reason, claim) {
    disputes[reason] = (await inTurn(by.disputes.open(match, { seq: 5, reason, claim }))).id;
  }

  beforeAll(async () => {
    [ann, bo, cy, rude] = await club.players('Ann', 'Bo', 'Cíça', 'Zounds');
    const store = (people, options) =>
      storeFinishedMatch(
        club.first,
        people.map(({ player }) => player),
        options,
      );
    [rated, friendly] = [await store([ann, bo]), await store([bo, cy], { visibility: 'unlisted' })];
    own = await store([club.moderator, ann]);
    room = await gather([ann, bo, rude]);
    await ann.rooms.say(room, 'Hello');
    line = await rude.rooms.say(room, 'Rude line');

    await dispute(bo, rated, 'First', 'rigged-shuffle');
    await inTurn(ann.moderation.reportName(rude.player, 'Obscene'));
    await dispute(ann, own, 'Own');
    await dispute(cy, friendly, 'Friendly, 100%');
    await inTurn(ann.rooms.report(room, line.id));
    await dispute(ann, rated, 'Second');
    for (const _press of [1, 2]) await bo.moderation.reportName(rude.player);
    await bo.rooms.report(room, line.id);
  });

  it('has disputes by match, and reports by name and message, with what has waited longest first', async () => {
    const { matters } = await club.moderator.moderation.queue();

    expect(matters.map(labelOf)).toEqual(['First + Second', 'Zounds', 'Own', 'Friendly, 100%', 'Rude line']);
    expect(matters[0].match).toMatchObject({ id: rated, seats: [{ player: ann.player }, { player: bo.player }] });
    expect(matters[1].reports).toMatchObject([
      { reporter: { name: 'Ann' }, reason: 'Obscene' },
      { reporter: { name: 'Bo' } },
    ]);
    expect(matters[4]).toMatchObject({ before: [{ text: 'Hello' }], erased: false, reports: { length: 2 } });
  });

  it("shows a player their own matches' disputes, and no report", async () => {
    expect(await queue({}, cy)).toEqual(['Friendly, 100%']);
    expect(await queue({ status: 'all' }, rude)).toEqual([]);
  });

  it.each([
    [{ search: 'cica' }, ['Friendly, 100%']],
    [{ search: '%' }, ['Friendly, 100%']],
    [{ search: 'SECOND' }, ['Second']],
    [{ search: 'zound' }, ['Zounds', 'Rude line']],
    [{ search: 'obscene' }, ['Zounds']],
    [{ search: 'embaralhamento', claims: 'rigged-shuffle' }, ['First']],
    [{ search: "'; --" }, []],
  ])('finds by %o', async (query, found) => {
    expect(await queue(query)).toEqual(found);
  });

  it("finds by a match's id, and by player", async () => {
    expect(await queue({ search: own })).toEqual(['Own']);
    expect(await queue({ player: bo.player })).toEqual(['First + Second', 'Friendly, 100%']);
    expect(await queue({ player: rude.player })).toEqual(['Zounds', 'Rude line']);
  });

  it('says whether a match was rated, and gives the other disputes of its players that the reader may read', async () => {
    const background = async (reader, reason) => {
      const { rated, earlier } = await reader.disputes.background(disputes[reason]);
      return [rated, earlier.map((other) => other.reason)];
    };

    expect(await background(club.moderator, 'First')).toEqual([true, ['Second', 'Friendly, 100%', 'Own']]);
    expect(await background(club.moderator, 'Friendly, 100%')).toEqual([false, ['Second', 'First']]);
    expect(await background(cy, 'Friendly, 100%')).toEqual([false, []]);
  });

  it("leads from case to case through one match and on to the next, and past the moderator's own", async () => {
    const order = ['First', 'Second', 'Friendly, 100%', 'First'];

    for (const [index, reason] of order.slice(0, -1).entries()) {
      expect(await nextAfter(reason), reason).toBe(disputes[order[index + 1]]);
    }
  });

  it('takes replies from the players of the match, tells the others, and keeps them unchanged', async () => {
    const attention = follow(bo.attention());
    for (const _press of [1, 2]) await ann.disputes.reply(disputes.First, 'I did not.');

    const told = await until(attention, (state) => state.attention?.disputes[0]?.type === 'reply');

    expect(told.attention.disputes.map(({ dispute }) => dispute)).toEqual(
      ['First', 'Second', 'Friendly, 100%'].map((reason) => disputes[reason]),
    );
    expect((await bo.disputes.get(disputes.First)).replies).toMatchObject([
      { player: { name: 'Ann' }, text: 'I did not.' },
    ]);
    expect(await codeOf(club.moderator.disputes.reply(disputes.First, 'Hm.'))).toBe('not-a-player');
    const flood = Array.from({ length: MAX_REPLIES_PER_PLAYER + 2 }, (_, text) =>
      bo.disputes.reply(disputes.First, `${text}`),
    );
    expect((await Promise.all(flood.map(codeOf))).filter((code) => code !== 'done')).toEqual(
      Array(2).fill('too-many-replies'),
    );
    await expect(sql`delete from dispute_replies`.execute(club.first.services.db)).rejects.toThrow('append-only');
  });

  it('counts what a moderator can work on, down to nothing', async () => {
    const attention = follow(club.moderator.attention());
    await counts(attention, 5);

    await club.act('rename', { player: rude.player });
    await counts(attention, 4);
    await club.act('remove-message', { room, message: line.id });
    await counts(attention, 3);
    for (const reason of ['First', 'Second', 'Friendly, 100%']) {
      await inTurn(club.moderator.disputes.rule(disputes[reason], { outcome: 'dismissed', note: 'No.' }));
    }
    await counts(attention, 0);

    expect(await queue()).toEqual(['Own']);
    expect(await queue({ status: 'ruled' })).toEqual(['First + Second', 'Friendly, 100%']);
    expect(await nextAfter('First')).toBeNull();
  });

  it('tells the table of a dispute only once the match is over, since its reason may give a hand away', async () => {
    const [dee, eve] = await club.players('Dee', 'Eve');
    const match = await deal([dee, eve]);
    await dispute(dee, match, 'I hold two Nopes');
    const attention = follow(eve.attention());

    expect((await until(attention, (state) => state.attention)).attention.disputes).toEqual([]);
    expect(await queue({ search: 'Nopes' }, eve)).toEqual([]);
    expect(await codeOf(dee.disputes.reply(disputes['I hold two Nopes'], 'Well?'))).toBe('match-not-ended');
    await club.act('end-match', { match });
    await until(attention, (state) => state.attention.disputes[0]?.type === 'opened');
  });

  it('keeps a report of a moderator from that moderator, and another closes all of them at once', async () => {
    const other = await club.newModerator('Other');
    const { player } = club.moderator;
    for (const reporter of [ann, bo]) await reporter.moderation.reportName(player);
    const reported = async (reader) =>
      (await reader.moderation.queue({ player })).matters.find(({ type }) => type === 'name');
    const [report] = (await reported(other)).reports;

    expect(await reported(club.moderator)).toBeUndefined();
    expect(await codeOf(club.moderator.moderation.dismiss(report.id))).toBe('own-case');
    await other.moderation.dismiss(report.id);
    await ann.moderation.reportName(player);
    expect(await reported(other)).toBeUndefined();
  });

  it('limits the reports of one player, and comes in pages', async () => {
    const names = Array.from({ length: MAX_OPEN_REPORTS_PER_PLAYER + 1 }, (_, index) => `Many ${index}`);
    const answers = [];
    for (const { player } of await club.players(...names)) answers.push(await codeOf(cy.moderation.reportName(player)));

    expect(answers).toEqual([...Array(MAX_OPEN_REPORTS_PER_PLAYER).fill('done'), 'rate-limited']);
    expect(await codeOf(ann.moderation.reportName(ann.player))).toBe('bad-request');
    const page = await club.moderator.moderation.queue({ search: 'Many' });
    const rest = await club.moderator.moderation.queue({ search: 'Many', cursor: page.next });
    expect([page.matters.length, rest.next]).toEqual([MATTERS_PER_PAGE, null]);
    expect([...page.matters, ...rest.matters].map(labelOf).sort()).toEqual(names.slice(0, -1).sort());
  });
});
