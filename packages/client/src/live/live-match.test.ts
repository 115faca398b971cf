import { fold, viewOf } from '@ninelives/engine';
import { describe, expect, it, vi } from 'vitest';
import { DEALT, dealtMatch, eventsFor, LOG, scriptedMatch } from '../../test/scripted-match.ts';
import { memoryStorage } from '../../test/stub-node.ts';

const events = (after, upTo) => ({ type: 'events', events: eventsFor(0, after, upTo) });

describe('events', () => {
  it("are folded into the seat's view, each of them once", async () => {
    const { match, socket } = await dealtMatch();

    socket.says(events(DEALT - 2, DEALT + 3));

    expect(match.getState().view).toEqual(viewOf(fold(eventsFor(0, 0, DEALT + 3)), 0));
    expect(match.getState().latest).toEqual(eventsFor(0, DEALT, DEALT + 3));
  });

  it('that leave a gap are dropped, and asked for again', async () => {
    const { socket, nextSocket } = await dealtMatch();

    socket.says(events(DEALT + 1, DEALT + 3));

    expect((await nextSocket()).welcomes(0, DEALT + 3).sent[0].after).toBe(DEALT);
  });

  it('are read again from the start when a new token has another seat', async () => {
    const { client, match, nextSocket } = await dealtMatch();

    client.setToken('other');
    (await nextSocket()).welcomes(1, DEALT);
    (await nextSocket()).welcomes(1, DEALT);

    expect(match.getState()).toMatchObject({ seat: 1, events: eventsFor(1, 0, DEALT) });
  });

  it('of newer rules are left alone', async () => {
    const { match, nextSocket } = scriptedMatch();

    (await nextSocket()).says({ type: 'events', events: [{ ...LOG[0], rules: 999 }] });

    expect(match.getState()).toMatchObject({ connection: 'closed', error: { code: 'newer-version' } });
  });

  it('that cannot be folded end the match with an error, while an unknown frame is passed over', async () => {
    const { match, socket } = await dealtMatch();

    socket.says({ type: 'confetti' });
    expect(match.getState().connection).toBe('open');
    socket.says({ type: 'events', events: [{ seq: DEALT + 1, type: 'noped', seat: 4 }] });

    expect(match.getState().error.code).toBe('bad-response');
  });
});

describe('a move', () => {
  it('resolves once it is accepted and the view shows it', async () => {
    const { match, socket } = await dealtMatch();
    const seen = match.move({ type: 'draw' }).then((seq) => [seq, match.getState().view.seq]);

    socket.says({ type: 'accepted', id: socket.sent[1].id, seq: DEALT + 2 });
    await vi.advanceTimersByTimeAsync(0);
    socket.says(events(DEALT, DEALT + 2));

    expect(await seen).toEqual([DEALT + 2, DEALT + 2]);
  });

  it("rejects with the refusal's code", async () => {
    const { match, socket } = await dealtMatch();
    const move = match.move({ type: 'nope' });

    socket.says({ type: 'refused', id: socket.sent[1].id, code: 'wrong-move', message: 'No.' });

    await expect(move).rejects.toMatchObject({ name: 'NineLivesError', code: 'wrong-move', message: 'No.' });
  });

  it('is sent again as it was, until it is answered', async () => {
    const { client, match, socket, nextSocket } = await dealtMatch();
    const move = match.move({ type: 'draw' });
    const { id } = socket.sent[1];

    socket.closesWith(1013);
    const second = (await nextSocket()).welcomes(0, DEALT + 2);
    second.says({ type: 'accepted', id, seq: DEALT + 2 });
    second.closesWith(1012);
    const third = (await nextSocket()).welcomes(0, DEALT + 2);

    expect(second.sent[1]).toEqual({ type: 'move', id, prompt: 1, move: { type: 'draw' } });
    expect(third.sent).toHaveLength(1);
    expect(await move).toBe(DEALT + 2);
    expect(client.record('m').moves).toEqual([{ id, prompt: 1, move: { type: 'draw' }, seq: DEALT + 2 }]);
  });

  it('to leave is dropped by a later move', async () => {
    const { match, socket, nextSocket } = await dealtMatch();

    socket.closesWith(1006);
    match.leave();
    match.move({ type: 'draw' }).catch(() => {});

    expect((await nextSocket()).welcomes(0, DEALT).sent.map(({ type }) => type)).toEqual(['hello', 'move']);
  });

  it('to leave waits for a socket', async () => {
    const { match, socket, nextSocket } = await dealtMatch();

    socket.closesWith(1006);
    match.leave();

    expect((await nextSocket()).welcomes(0, DEALT).sent[1]).toEqual({ type: 'leave' });
  });
});

describe('the stream of views', () => {
  it('skips to the newest, ends with the match and closes the socket', async () => {
    const { match, socket } = await dealtMatch();
    const seen = [];

    for await (const view of match) {
      seen.push(view.seq);
      socket.says(events(DEALT, DEALT + 2));
      socket.says(events(DEALT + 2));
    }

    expect(seen).toEqual([DEALT, LOG.length]);
    expect(match.getState()).toMatchObject({ connection: 'closed', error: null, verification: { sound: true } });
  });

  it('throws at the end when the log is not the match that was played', async () => {
    const { match, socket } = await dealtMatch();
    match.move({ type: 'draw' });
    socket.says({ type: 'accepted', id: socket.sent[1].id, seq: DEALT + 2 });
    socket.says(events(DEALT));
    const views = match[Symbol.asyncIterator]();

    expect((await views.next()).value.status).toBe('finished');
    await expect(views.next()).rejects.toMatchObject({ code: 'unsound-log' });
    expect(match.getState().verification).toMatchObject({ sound: false, code: 'lost-move' });
  });
});

describe('the record', () => {
  it('follows the last hash', async () => {
    const { client, socket } = await dealtMatch();

    socket.says(events(DEALT, DEALT + 2));

    expect(client.record('m')).toMatchObject({ seat: 0, head: { seq: DEALT + 2, hash: LOG[DEALT + 1].hash } });
  });

  it('keeps a hash that the server later contradicts', async () => {
    const storage = memoryStorage();
    const head = { seq: 2, hash: 'ab'.repeat(32) };
    storage.setItem('ninelives:record:m', JSON.stringify({ match: 'm', head }));

    const { client } = await dealtMatch({ storage });

    expect(client.record('m').head).toEqual(head);
  });
});
