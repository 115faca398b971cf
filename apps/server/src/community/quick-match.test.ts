import { LOBBY_LIFETIME_MS } from '@ninelives/engine';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newPlayer, until, useTwoNodes } from '../../test/cluster.ts';
import { passTimeFor } from '../../test/presence.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call } from '../../test/wire.ts';
import { RELOAD_MS } from '../matches/pace.ts';
import { QUICK_MATCH_ABSENCE_MS } from '../matches/seating.ts';

describeOnBoth('quick match', (servers) => {
  const nodes = useTwoNodes(servers);
  const players = (count) => Promise.all(Array.from({ length: count }, (_, index) => newPlayer(nodes[index % 2].url)));
  const ask = ({ token }, body) => call(nodes[0].url, 'POST', '/api/quick-match', { token, body });

  it('shows the commitment, and seats nobody until they join', async () => {
    const [player] = await players(1);

    const { body } = await ask(player, { edition: 'original', seats: 2 });

    expect(await player.view(body.id)).toMatchObject({ ...body, host: null, seats: [], capacity: 2, status: 'lobby' });
  });

  it('fills whole tables from a crowd that arrives at once, and leaves no lobby over', async () => {
    const crowd = await players(13);

    const seated = await Promise.all(crowd.map((player) => player.quickMatch({ edition: 'zombie', seats: 3 })));

    const { matches } = await crowd[0].matches({ edition: 'zombie' });
    expect(matches.map(({ status, seats }) => `${status} ${seats.length}`).sort()).toEqual([
      'lobby 1',
      ...Array(4).fill('playing 3'),
    ]);
    for (const [index, { id, seat }] of seated.entries()) {
      expect(matches.find((match) => match.id === id).seats[seat].player).toBe(crowd[index].player);
    }
  });

  it('keeps editions and table sizes apart, and gives one who asks twice the same seat', async () => {
    const [player] = await players(1);
    const wishes = [4, 5, 4].map((seats) => ({ edition: 'original', seats }));
    const found = [];

    for (const wish of [...wishes, { edition: 'original-2025', seats: 4 }]) found.push(await player.quickMatch(wish));

    expect(found[2]).toEqual(found[0]);
    expect(new Set(found.map(({ id }) => id)).size).toBe(3);
  });

  it('lets a waiting player fill up with bots, after which others get a new lobby', async () => {
    const [waiting, late] = await players(2);
    const wish = { edition: 'zombie-en', seats: 4 };
    const { id } = await waiting.quickMatch(wish);

    await expect(late.start(id, { fillWithBots: 'easy' })).rejects.toMatchObject({ code: 'not-host' });
    await waiting.start(id, { fillWithBots: 'easy' });

    expect((await waiting.view(id)).seats.map(({ bot }) => bot)).toEqual([false, true, true, true]);
    expect((await late.quickMatch(wish)).id).not.toBe(id);
  });

  it('unseats one who has gone, and keeps one whose socket is on another node', async () => {
    const [gone, staying, newcomer] = await players(3);
    const wish = { edition: 'zombie-en', seats: 5 };
    await gone.quickMatch(wish);
    const { id } = await staying.quickMatch(wish);
    const watching = staying.connect(id);
    onTestFinished(() => watching.close());
    await until(watching, ({ seat }) => seat === 1);
    await nodes[1].services.presence.written();
    await passTimeFor(nodes, [gone, staying], QUICK_MATCH_ABSENCE_MS + RELOAD_MS);

    await newcomer.quickMatch(wish);

    const { view } = await until(watching, ({ view }) => view.seats[1]?.player === newcomer.player);
    expect(view).toMatchObject({ seat: 0, seats: [{ player: staying.player }, {}] });
  });

  it('closes an empty lobby that is growing old, rather than seat someone in it', async () => {
    const [player] = await players(1);
    const wish = { edition: 'original-2025', seats: 5 };
    const { clock } = nodes[0].services;
    const past = vi.spyOn(clock, 'now').mockReturnValue(clock.now() - LOBBY_LIFETIME_MS * 0.75);
    const old = (await ask(player, wish)).body;
    past.mockRestore();

    expect((await player.quickMatch(wish)).id).not.toBe(old.id);
    expect((await player.view(old.id)).status).toBe('cancelled');
  });

  it('needs a token and a table that can exist', async () => {
    const [player] = await players(1);

    expect((await ask({}, { edition: 'original', seats: 2 })).body.code).toBe('unauthorized');
    expect((await ask(player, { edition: 'original', seats: 6 })).body.message).toMatch(/at most 5/);
  });
});
