import { CLOSES, HEARTBEAT_MS } from '@ninelives/events';
import { describe, expect, it, vi } from 'vitest';
import { DEALT, dealtMatch, eventsFor, LOG, scriptedMatch } from '../../test/scripted-match.ts';
import { SILENCE_MS } from './link.ts';

const closes = (resume) => Object.entries(CLOSES).filter(([, close]) => close.resume === resume);

describe('resuming', () => {
  it.each([...closes(true), ['a cut line', { code: 1006 }]])(
    'goes on at the next node after %s',
    async (_, { code }) => {
      const { match, socket, nextSocket } = await dealtMatch();

      socket.closesWith(code);
      expect(match.getState().connection).toBe('reconnecting');
      const next = (await nextSocket()).welcomes(0, DEALT + 2);

      expect(next.url).toBe('wss://two.test/kittens/api/matches/m/ws');
      expect(next.sent).toEqual([
        { type: 'hello', token: 'secret', after: DEALT, hash: LOG[DEALT - 1].hash, annotations: true },
      ]);
      expect(match.getState()).toMatchObject({ connection: 'open', events: eventsFor(0, 0, DEALT + 2), latest: [] });
    },
  );

  it.each(closes(false))('gives up after %s, and rejects what waits', async (reason, { code }) => {
    const { match, socket, sockets } = await dealtMatch();
    const move = match.move({ type: 'draw' });

    socket.closesWith(code);

    await expect(move).rejects.toMatchObject({ code: reason });
    await expect(match[Symbol.asyncIterator]().next()).rejects.toMatchObject({ code: reason });
    await vi.runAllTimersAsync();
    expect(sockets).toHaveLength(1);
  });

  it('pauses longer while nodes keep failing, but never over five seconds', async () => {
    const { nextSocket } = scriptedMatch();
    const times = [];
    for (let attempt = 0; attempt < 20; attempt++) {
      (await nextSocket()).closesWith(1006);
      times.push(Date.now());
    }

    const pauses = times.slice(1).map((time, index) => time - times[index]);
    expect(pauses[0]).toBeLessThanOrEqual(200);
    expect(pauses.slice(-5).every((pause) => pause >= 2500 && pause <= 5000)).toBe(true);
    expect(new Set(pauses.slice(-5)).size).toBeGreaterThan(1);
  });

  it('replaces the socket when the page becomes visible, and not when it is hidden', async () => {
    const page = Object.assign(new EventTarget(), { visibilityState: 'hidden' });
    vi.stubGlobal('document', page);
    const { match, socket, nextSocket } = await dealtMatch();

    page.dispatchEvent(new Event('visibilitychange'));
    expect(match.getState().connection).toBe('open');
    page.visibilityState = 'visible';
    page.dispatchEvent(new Event('visibilitychange'));

    expect(match.getState().connection).toBe('reconnecting');
    expect((await nextSocket()).url).toBe(socket.url);
  });

  it('leaves no timer behind once closed', async () => {
    const { client, match } = await dealtMatch();

    match.close();
    client.setToken('other');
    match.resume();

    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('the heartbeat', () => {
  it('keeps a quiet socket, whose silence ends it', async () => {
    const { match, socket } = await dealtMatch();
    for (let beat = 0; beat < 10; beat++) {
      await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);
      socket.says({ type: 'heartbeat', seq: DEALT, now: Date.now() });
    }
    expect(match.getState().connection).toBe('open');

    await vi.advanceTimersByTimeAsync(SILENCE_MS);

    expect(match.getState().connection).toBe('reconnecting');
  });

  it('ends a socket that twice names events which it has not sent', async () => {
    const { match, socket } = await dealtMatch();

    socket.says({ type: 'heartbeat', seq: DEALT + 2, now: 0 });
    expect(match.getState().connection).toBe('open');
    socket.says({ type: 'heartbeat', seq: DEALT + 2, now: 0 });

    expect(match.getState().connection).toBe('reconnecting');
  });

  it("sets the server's time by the least delayed beat", async () => {
    const { match, socket } = await dealtMatch();

    for (const ahead of [59_700, 60_000, 59_900])
      socket.says({ type: 'heartbeat', seq: DEALT, now: Date.now() + ahead });

    expect(match.now()).toBe(Date.now() + 60_000);
  });
});
