import { sql } from 'kysely';
import { beforeAll, expect, it } from 'vitest';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, signUp } from '../../test/wire.ts';
import { SCANNED_AT_ONCE } from './listed.ts';
import { listMatches } from './listing.ts';

const NAMES = ['João', 'ÉLODIE', 'علی‌کیا', 'Жанна', '100%_\\', 'Joana'];

describeOnBoth('searching matches by name', (servers) => {
  const node = useNode(servers);
  const namesIn = ({ matches }) => matches.map(({ seats }) => seats[0].name);
  const search = (name, token) => call(node.url, 'GET', `/api/matches?name=${encodeURIComponent(name)}`, { token });

  async function sitDown(name, visibility) {
    const { token } = await signUp(node.url, name);
    const body = { edition: 'original', seats: 2, visibility };
    const { id } = (await call(node.url, 'POST', '/api/matches', { token, body })).body;
    await call(node.url, 'POST', `/api/matches/${id}/join`, { token, body: {} });
    return token;
  }

  beforeAll(async () => {
    for (const name of NAMES) await sitDown(name, 'public');
  });

  it.each([
    ['joa', ['Joana', 'João']],
    [' JOÃO ', ['João']],
    ['elod', ['ÉLODIE']],
    ['عليكيا', ['علی‌کیا']],
    ['жАН', ['Жанна']],
    ['%', ['100%_\\']],
    ['J_a', []],
    ["' or true --", []],
  ])('%j finds %j', async (text, names) => {
    expect(namesIn((await search(text)).body)).toEqual(names);
  });

  it('finds an unlisted match for its own player alone', async () => {
    const token = await sitDown('Hermit', 'unlisted');

    expect(namesIn((await search('hermit')).body)).toEqual([]);
    expect(namesIn((await search('hermit', token)).body)).toEqual(['Hermit']);
  });

  it('looks through a bounded run of matches, and its cursor leads on to the rest', async () => {
    const pages = [];
    let cursor: string | undefined;
    do {
      const page = await listMatches(node.services.db, null, { name: 'joa', cursor }, 2);
      pages.push(namesIn(page));
      cursor = page.next;
    } while (cursor);

    expect(pages).toEqual([['Joana'], [], ['João']]);
  });

  it.each(['x'.repeat(33), 'a\0'])('refuses %j', async (text) => {
    expect(await search(text)).toMatchObject({ status: 400, body: { message: expect.stringMatching(/^name: /) } });
  });

  it('sees past any number of unlisted matches, as a plain list does, and gives none of their ids away', async () => {
    const { db } = node.services;
    const pages = () =>
      Promise.all([{ limit: 2 }, { name: 'joa' }, { status: 'lobby' }].map((query) => listMatches(db, null, query)));
    const before = await pages();

    await sql`
      insert into matches (id, edition, status, visibility, capacity, seats, created_at)
      select 'hidden-' || n, 'original', 'lobby', 'unlisted', 2, '[]', ${node.services.clock.now()}::bigint + n / 3
      from generate_series(3, ${sql.lit(2.5 * SCANNED_AT_ONCE)}) as n`.execute(db);

    expect(before[0].matches).toHaveLength(2);
    expect(await pages()).toEqual(before);
  });
});
