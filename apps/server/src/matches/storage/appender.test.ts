import { create, foldPerspectives, seedFromText } from '@ninelives/engine';
import { chainOf, DEFAULT_CLOCK, NO_CIRCUMSTANCES } from '@ninelives/events';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { useNode } from '../../../test/nodes.ts';
import { describeOnBoth } from '../../../test/suites.ts';
import { call } from '../../../test/wire.ts';
import { createSignals } from '../../platform/signals.ts';
import { Proposal } from '../proposal.ts';
import { Appender } from './appender.ts';
import { readEvents } from './logs.ts';

describeOnBoth('the store', (servers) => {
  const node = useNode(servers);
  const seed = seedFromText('store');

  /** Stores a new lobby, and returns a function that makes the append which seats somebody next. */
  async function lobby(match, changes = {}) {
    const { appender, clock, signer } = node.services;
    const writer = { match, link: chainOf(seed), signer };
    const settings = { match, seed, at: clock.now(), edition: 'original', seats: 3, clock: DEFAULT_CLOCK };
    const created = writer.link('', { ...create({ ...settings, visibility: 'public', host: null }), ...changes });
    const table = foldPerspectives([created]);
    await appender.append({
      game: table.game,
      events: [created],
      lines: [JSON.stringify(created)],
      moveKeys: new Map(),
      annotations: [],
      circumstances: NO_CIRCUMSTANCES,
    });
    return (name, entropy) => {
      const proposal = new Proposal(writer, table, created.hash);
      proposal.decide({ type: 'join', at: created.at, name, player: 'someone', entropy });
      return proposal.toAppend();
    };
  }
  const namesIn = async (match) => (await readEvents(node.services.db, match, 1)).map(({ name }) => name);

  it('of two appends on the same head, one is stored and the other changes nothing', async () => {
    const seat = await lobby('race');

    const outcomes = await Promise.all(
      [seat('Ana'), seat('Bo')].map((append) => node.services.appender.append(append)),
    );

    expect(outcomes).toEqual([true, false]);
    expect(await namesIn('race')).toEqual(['Ana']);
    expect((await call(node.url, 'GET', '/api/matches?player=someone')).body.matches[0].seats).toMatchObject([
      { name: 'Ana' },
    ]);
  });

  it('appends that arrive together share one commit, in which a conflict fails its own match alone', async () => {
    const [a, b, c] = await Promise.all(['a', 'b', 'c'].map((match) => lobby(match)));
    await node.services.appender.append(b('Early'));
    const sizes = [];
    const appender = new Appender(
      node.services.db,
      node.services.clock,
      createSignals().on('commit', (size) => sizes.push(size)),
    );

    expect(await Promise.all([c('C'), b('B'), a('A')].map((append) => appender.append(append)))).toEqual([
      true,
      false,
      true,
    ]);
    expect(sizes).toEqual([3]);
    expect(await Promise.all(['a', 'b', 'c'].map(namesIn))).toEqual([['A'], ['Early'], ['C']]);
  });

  it('a row that the database refuses fails its own match alone', async () => {
    const [good, bad] = await Promise.all(['good', 'bad'].map((match) => lobby(match)));

    const outcomes = await Promise.allSettled(
      [bad('a\0b'), good('Ana')].map((append) => node.services.appender.append(append)),
    );

    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect([await namesIn('bad'), await namesIn('good')]).toEqual([[], ['Ana']]);
  });

  it('an append whose answer was lost is repeated, found, and stored once', async () => {
    const seat = await lobby('lost');
    let answersToLose = 1;
    const lossy = node.services.db.withPlugin({
      transformQuery: ({ node: query }) => query,
      async transformResult({ result }) {
        if (answersToLose-- > 0) throw new Error('Connection terminated unexpectedly');
        return result;
      },
    });

    expect(await new Appender(lossy, node.services.clock, createSignals()).append(seat('Ana'))).toBe(true);
    expect(await namesIn('lost')).toEqual(['Ana']);
  });

  it('a node that cannot tell the others that it is alive stores no move', async () => {
    const seat = await lobby('unseen');
    const pulse = { announce: () => Promise.reject(new Error('Connection terminated unexpectedly')) };

    const appended = new Appender(node.services.db, node.services.clock, createSignals(), pulse).append(seat('Ana'));

    await expect(appended).rejects.toThrow('Connection terminated');
    expect(await namesIn('unseen')).toEqual([]);
  });

  it('text comes back as it went in', async () => {
    const append = (await lobby('text'))(`'); --\\ "گربه" 🐈`, '\t\n\r\\n{,}\u2028$1');

    await node.services.appender.append(append);

    expect(await readEvents(node.services.db, 'text', 1)).toEqual(append.events);
  });

  it.each(["update events set body = '{}'", 'delete from events', 'truncate events'])(
    'the database refuses to %s',
    async (change) => {
      await expect(sql.raw(change).execute(node.services.db)).rejects.toThrow('events is append-only');
    },
  );

  it('a match from a newer release is named as such and left alone', async () => {
    await lobby('future', { rules: 2 });

    expect((await call(node.url, 'GET', '/api/matches/future')).body).toMatchObject({ code: 'newer-version' });
  });
});
