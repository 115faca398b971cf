import { Client } from '@ninelives/client';
import { beforeAll, describe, expect, it } from 'vitest';
import { safeTop, useDealingNode } from '../../test/deals.ts';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { readMoment } from './moment.ts';
import { drawMoment } from './picture.ts';

describe('a link to a match', () => {
  const node = useDealingNode(null);
  const get = (path, headers) => fetch(`${node.url}${path}`, { headers });
  let ended;

  async function tagsOf(path) {
    const html = await (await get(path)).text();
    const tags = [...html.matchAll(/<meta (?:property|name)="([^"]*)" content="([^"]*)"/g)];
    return { html, ...Object.fromEntries(tags.map(([, name, content]) => [name, content])) };
  }

  beforeAll(async () => {
    ended = await storeFinishedMatch(node, ['ada', null]);
  });

  it('has a title and a PNG of the stated size, and does not give the end away', async () => {
    const tags = await tagsOf(`/matches/${ended}`);
    const picture = await fetch(tags['og:image']);
    const png = Buffer.from(await picture.arrayBuffer());

    expect(tags).toMatchObject({
      'og:title': 'Exploding Kittens with Player and Bot',
      'og:description': 'Watch the replay.',
    });
    expect(tags.robots).toBeUndefined();
    expect([picture.headers.get('content-type'), png.toString('latin1', 1, 4)]).toEqual(['image/png', 'PNG']);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([+tags['og:image:width'], +tags['og:image:height']]);
    expect((await readMoment(node.services, ended)).game).toMatchObject({ dead: [], discard: [], winner: null });
  });

  it('names a moment as a spectator saw it, and draws the same picture whatever the hidden cards are', async () => {
    const pictures = [];
    for (const holdsSkip of [true, false]) {
      const table = await node.deal((game) => safeTop(game) && game.hands[0].includes('skip') === holdsSkip, {
        people: 2,
      });
      const { seq } = table.sockets[0].view;
      await table.sockets[0].move({ type: 'draw' });

      expect((await tagsOf(`/matches/${table.id}?at=${seq + 2}&seat=0`))['og:title']).toMatch(/^.+ draws a card\.$/);
      pictures.push(drawMoment(await readMoment(node.services, table.id, seq + 2)));
    }

    expect(pictures[0]).toBe(pictures[1]);
  });

  it('keeps a hostile name as text, and an unlisted match out of search engines and shared caches', async () => {
    const host = new Client({ url: node.url });
    await host.signUp('"><script>$&</title>\u202e\uffff');
    const { id } = await host.createMatch({ edition: 'zombie', seats: 3, visibility: 'unlisted' });
    await host.join(id);

    const tags = await tagsOf(`/matches/${id}?at=2`);
    const picture = await fetch(tags['og:image']);

    expect(tags['og:title']).toBe('&#34;&#62;&#60;script&#62;$&#38;&#60;/title&#62; takes a seat.');
    expect(tags.html).not.toContain('<script>');
    expect([tags.robots, picture.status, picture.headers.get('cache-control')]).toEqual([
      'noindex',
      200,
      'private, max-age=86400',
    ]);
  });

  it('is the plain app for a match that does not exist, and the match for a mangled moment', async () => {
    expect(await tagsOf('/matches/nothing')).not.toHaveProperty('og:title');
    expect((await get('/api/matches/nothing/preview.png')).status).toBe(404);
    expect((await tagsOf(`/matches/${ended}?at=12).`))['og:title']).toMatch(/^Exploding Kittens with/);
  });

  it('may be framed on its embedded page, and nowhere else', async () => {
    const framing = async (path) => {
      const { headers } = await get(path);
      return [
        /frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy'))?.[1],
        headers.get('x-frame-options'),
      ];
    };
    const others = ['/', '/account', `/matches/${ended}`, `/%65mbed/${ended}`, '/embed', '/account?/embed/'];

    expect(await framing(`/embed/${ended}?at=9`)).toEqual([undefined, null]);
    expect(await Promise.all(others.map(framing))).toEqual(others.map(() => ["'none'", 'DENY']));
  });
});
