import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { legalMoves } from '@ninelives/engine';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { unpackBuild } from '../../../../test/releases/kept-build.ts';
import { newPlayer, playToEnd, until, useTwoNodes } from '../../test/cluster.ts';
import { startTestNode } from '../../test/nodes.ts';
import { closeTab, opened } from '../../test/presence.ts';
import { describeOnBoth, describeOnServers } from '../../test/suites.ts';
import { PATIENT_CLOCK, readLog } from '../../test/wire.ts';
import { playMove } from './moves.ts';

const folder = unpackBuild('0.1.0');
afterAll(() => rmSync(folder, { recursive: true }));
const released = await import(/* @vite-ignore */ pathToFileURL(join(folder, 'client.mjs')).href);

/** The first of the players is the host, and has the first seat after the bots. */
async function dealt(nodes, people, { bots = 0, clock, edition = 'original' } = {}) {
  const players = await Promise.all(
    Array.from({ length: people }, (_, index) => newPlayer(nodes[index % 2].url, `P${index}`)),
  );
  const { id } = await players[0].createMatch({
    edition,
    seats: people + bots,
    bots,
    clock: { ...PATIENT_CLOCK, ...clock },
  });
  for (const player of players) await player.join(id);
  return { id, players };
}

/** Runs `work` with the node's clock at `time`. */
async function at({ services: { clock } }, time, work) {
  const spies = [vi.spyOn(clock, 'now').mockReturnValue(time), vi.spyOn(clock, 'wasOutSince').mockReturnValue(false)];
  try {
    return await work();
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

const typesOf = (annotations) => annotations.map(({ type }) => type);
const soundToTheRelease = async ({ url }, id) => (await new released.Client({ url }).verify(id)).sound;

describeOnBoth('pausing and ending', (servers) => {
  const nodes = useTwoNodes(servers);
  const headOf = (id) =>
    nodes[0].services.db.selectFrom('heads').selectAll().where('match_id', '=', id).executeTakeFirst();

  it('takes more than half of the people, or the host', async () => {
    const { id, players } = await dealt(nodes, 4);
    const [host, bo, cy, di] = players;

    for (const player of [bo, cy, cy]) await player.vote(id, 'pause');
    expect(await host.annotations(id)).toMatchObject([{ player: bo.player, needed: 3 }, { player: cy.player }]);
    await di.vote(id, 'pause');
    await host.vote(id, 'resume');

    expect((await host.annotations(id)).slice(2)).toMatchObject([
      { type: 'paused', by: [bo.player, cy.player, di.player] },
      { type: 'resumed', by: [host.player] },
    ]);
    await expect((await newPlayer(nodes[0].url)).vote(id, 'pause')).rejects.toMatchObject({ code: 'not-a-player' });
  });

  it('a pause stops the bots and the clock and refuses moves, and the prompt then gets all its time again', async () => {
    const {
      id,
      players: [host],
    } = await dealt(nodes, 1, { bots: 1, clock: { botMs: 500_000 } });
    const live = await opened(host.connect(id));
    const { prompt, seq } = live.getState().view;
    const hourLater = prompt.deadline + 3_600_000;
    await host.vote(id, 'pause');

    await expect(live.move({ type: 'draw' })).rejects.toMatchObject({ code: 'paused' });
    await at(nodes[0], hourLater, () => nodes[0].services.matches.peek(id).wake());
    expect(await headOf(id)).toMatchObject({ seq });

    await at(nodes[0], hourLater, () => host.vote(id, 'resume'));
    expect((await host.events(id, seq))[0]).toMatchObject({
      type: 'extended',
      deadline: hourLater + PATIENT_CLOCK.turnMs,
    });
  });

  it('after a short pause, the deadline brings new time once, and then the clock moves', async () => {
    const {
      id,
      players: [host],
    } = await dealt(nodes, 2);
    const match = await nodes[0].services.matches.current(id);
    const { seq } = match.game;
    await host.vote(id, 'pause');
    await host.vote(id, 'resume');

    for (const _ of [1, 2]) await at(nodes[0], match.game.prompt.deadline, () => match.wake());

    expect((await host.events(id, seq)).slice(0, 2)).toMatchObject([{ type: 'extended' }, { by: 'clock' }]);
  });

  it('the client of 0.1.0 plays through a pause that it is not told of, and finds the log sound', async () => {
    const { id, players } = await dealt(nodes, 2);
    const refusals = [];
    const note = ({ refusal }) => refusals.push(refusal.code);
    for (const { services } of nodes) services.signals.on('refused', note);
    await players[0].vote(id, 'pause');

    const matches = players.map(({ token }, index) =>
      new released.Client({ url: nodes[index].url, token }).connect(id),
    );
    const playing = Promise.all(matches.map((match) => playToEnd(match)));
    await expect.poll(() => refusals).toContain('paused');
    await players[0].vote(id, 'resume');
    await playing;

    expect(matches.map((match) => match.getState().verification.sound)).toEqual([true, true]);
  });

  it('the client of 0.1.0 gets back a seat that it lost by being gone, and finds the log sound', async () => {
    const [ann, bo] = await Promise.all(nodes.map(({ url }) => newPlayer(url)));
    const old = new released.Client({ url: nodes[0].url, token: ann.token });
    const { id } = await old.createMatch({ edition: 'original', seats: 2, clock: PATIENT_CLOCK });
    await old.join(id);
    await closeTab(nodes, ann, await opened(old.connect(id)));
    expect(await bo.join(id)).toBe(0);

    const back = old.connect(id);
    await Promise.all([playToEnd(back), playToEnd(bo.connect(id))]);

    expect(back.getState()).toMatchObject({ seat: 1, verification: { sound: true } });
  });

  it('an ended match is played out at once in format 1, shows as ended early and counts for nothing', async () => {
    const { id, players } = await dealt(nodes, 3, { clock: { botMs: 500_000 } });
    const [host, bo, cy] = players;
    await host.vote(id, 'pause');

    for (const player of [bo, cy]) await player.vote(id, 'end');
    await expect.poll(() => host.view(id)).toMatchObject({ status: 'finished', endedEarly: true });

    const [log, annotations] = [await readLog(nodes[0].url, id), await host.annotations(id)];
    expect(log[0].format).toBe(1);
    expect(await soundToTheRelease(nodes[0], id)).toBe(true);
    expect(annotations.filter(({ type }) => type === 'replaced').map(({ seq, reason }) => [seq, reason])).toEqual(
      log.filter(({ type }) => type === 'departed').map(({ seq }) => [seq, 'ended']),
    );
    expect(await host.result(id)).toEqual({ outcome: 'ended-early', rated: false, order: [] });
    expect((await host.matches({ player: bo.player })).matches).toMatchObject([{ id, endedEarly: true }]);
    for (const { player } of players)
      expect(await host.profile(player)).toMatchObject({ ratings: [], statistics: { matches: 0 } });
  });

  /** A zombie match in which the last seat has just exploded, and two more are alive. */
  async function withOneDead(people, bots) {
    for (;;) {
      const { id, players } = await dealt(nodes, people, { bots, edition: 'zombie-en', clock: { botMs: 500_000 } });
      const match = await nodes[0].services.matches.current(id);
      await match.submit((proposal, at) => {
        while (proposal.game.dead.length === 0) {
          const {
            id: prompt,
            kind,
            seats: [seat],
          } = proposal.game.prompt;
          const by = proposal.game.seats[seat].player ? 'player' : 'bot';
          expect(
            proposal.decide({
              type: 'move',
              at,
              seat,
              prompt,
              by,
              move: { type: kind === 'turn' ? 'draw' : 'explode' },
            }),
          ).toBeNull();
        }
      });
      if (match.game.dead[0] === 2) return { id, players, match };
    }
  }

  it('once only bots are alive, the people can skip to the end, and the match counts', async () => {
    const early = await dealt(nodes, 1, { bots: 2 });
    await expect(early.players[0].vote(early.id, 'skip')).rejects.toMatchObject({ code: 'people-alive' });
    const {
      id,
      players: [host],
    } = await withOneDead(1, 2);

    await host.vote(id, 'skip');
    await until(await opened(host.connect(id, { verify: false })), ({ view }) => view.status === 'finished');

    expect(await host.result(id)).toMatchObject({ outcome: 'counted', order: [{}, {}, {}] });
    expect(await soundToTheRelease(nodes[0], id)).toBe(true);
  });

  it('stops waiting for a dead player after three windows that ran out', async () => {
    let [missed, annotations] = [0, []];
    while (annotations.length === 0) {
      const { id, players, match } = await withOneDead(3, 0);
      missed = 0;
      while (match.game.prompt && !match.game.seats[2].away && match.game.dead.includes(2)) {
        const { id: prompt, seats, deadline } = match.game.prompt;
        const seat = seats.find((asked) => asked !== 2);
        if (seat === undefined) {
          missed++;
          await at(nodes[0], deadline, () => match.wake());
          continue;
        }
        const moves = legalMoves(match.game, seat).filter(({ type }) => type !== 'nope');
        const move = moves.find(({ type }) => type === 'play') ?? moves[0];
        await match.submit((proposal, at) => proposal.decide({ type: 'move', at, seat, prompt, by: 'player', move }));
      }
      annotations = await players[0].annotations(id);
    }

    expect(missed).toBe(3);
    expect(annotations).toMatchObject([{ type: 'replaced', seat: 2, reason: 'absent' }]);
  });
});

describeOnServers('a pause on several nodes', (servers) => {
  const nodes = useTwoNodes(servers);

  it('holds on a node that never heard of it, and on one that starts later', async () => {
    const { id, players } = await dealt(nodes, 2);
    const deaf = await startTestNode({ ...nodes[0].env, NATS_URL: '' });
    onTestFinished(() => deaf.stop());
    const match = await deaf.services.matches.get(id);
    const { prompt, turn } = match.game;
    const draw = { type: 'move', id: 'a', prompt: prompt.id, move: { type: 'draw' } };
    await players[0].vote(id, 'pause');
    expect(match.circumstances.paused).toBeNull();

    expect(await playMove(deaf.services, match, players[turn].player, draw)).toMatchObject({ code: 'paused' });

    const later = await startTestNode(nodes[0].env);
    onTestFinished(() => later.stop());
    expect(typesOf((await later.services.matches.get(id)).circumstances.annotations)).toEqual(['paused']);
  });
});
