import { Client } from '@ninelives/client';
import { MAX_NOTE_LENGTH } from '@ninelives/events';
import { beforeAll, describe, expect, it } from 'vitest';
import { storeFinishedMatch } from '../../test/finished-matches.ts';
import { useNode } from '../../test/nodes.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, seatTable } from '../../test/wire.ts';
import { NOTES_PER_ADDRESS } from '../platform/limits/limits.ts';

describeOnBoth('notes', (servers) => {
  const node = useNode(servers);
  let match;
  let draw;
  const stranger = () => new Client({ url: node.url });
  const codeOf = (promise) =>
    promise.then(
      () => null,
      ({ code }) => code,
    );

  async function writer(name = 'Ada') {
    const client = stranger();
    await client.signUp(name);
    return client.notes;
  }

  beforeAll(async () => {
    match = await storeFinishedMatch(node, [null, null]);
    draw = (await stranger().events(match)).find(({ type }) => type === 'drew').seq;
  });

  it('keep one text for an action, whichever of its events is named, and leave the log as it was', async () => {
    const notes = await writer();
    const log = await stranger().log(match);
    const text = '<script>"\'; drop table notes; --\nگربه 🐈';

    await notes.write(match, draw, 'First thought');
    const { id } = await notes.write(match, draw + 1, ` ${text} `);

    expect(await stranger().notes.shared(id)).toMatchObject({
      match,
      author: { name: 'Ada' },
      notes: [{ seq: draw, text }],
    });
    expect(await stranger().log(match)).toBe(log);
  });

  it("are their author's alone to change, and first notes written at once share one link", async () => {
    const [ada, bo] = await Promise.all([writer(), writer('Bo')]);
    const written = await Promise.all([1, 2, draw].map((seq) => ada.write(match, seq, 'Mine')));

    await bo.remove(match, draw);
    await bo.clear(match);

    expect(new Set(written.map(({ id }) => id)).size).toBe(1);
    expect((await ada.own(match)).notes).toHaveLength(3);
    expect(await bo.own(match)).toMatchObject({ id: null, notes: [] });
  });

  it('keep their link when one is removed, and lose it for good when all are', async () => {
    const notes = await writer();
    const { id } = await notes.write(match, draw, 'Oops');

    expect(await notes.remove(match, draw + 1)).toMatchObject({ id, notes: [] });
    await notes.clear(match);
    expect((await notes.write(match, draw, 'Again')).id).not.toBe(id);
    expect(await codeOf(stranger().notes.shared(id))).toBe('not-found');
  });

  it('need an ended match, one of its actions and a text within the limit', async () => {
    const notes = await writer();
    const live = await seatTable(node.url);
    const tries = [
      [match, draw, 'x'.repeat(MAX_NOTE_LENGTH), null],
      [match, draw, 'x'.repeat(MAX_NOTE_LENGTH + 1), 'bad-request'],
      [match, draw, ' \n', 'bad-request'],
      [match, draw, 'a\0', 'bad-request'],
      [match, 9999, 'x', 'no-such-step'],
      [live.id, 1, 'x', 'match-not-ended'],
      ['nothing', 1, 'x', 'not-found'],
    ];

    for (const [id, seq, text, code] of tries) expect(await codeOf(notes.write(id, seq, text))).toBe(code);
  });
});

describe('a flood of notes', () => {
  const node = useNode(null, { env: { NINELIVES_RATE_LIMIT: 'on' } });

  it('is refused once an address has used up its hour, while other requests go on', async () => {
    const write = () => node.app.inject({ method: 'PUT', url: '/api/matches/m/notes/1', body: { text: 'x' } });
    let tries = 0;
    while (tries < 2 * NOTES_PER_ADDRESS.max && (await write()).statusCode !== 429) tries++;

    expect(tries).toBeGreaterThanOrEqual(NOTES_PER_ADDRESS.max);
    expect(tries).toBeLessThan(2 * NOTES_PER_ADDRESS.max);
    expect((await call(node.url, 'GET', '/api/matches')).status).toBe(200);
  });
});
