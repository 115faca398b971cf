// A live match whose sockets and timers the test drives, for faults that a real server does not make on demand.
import { redact, sealedBotMatch } from '@ninelives/engine';
import { portableSigner, toJsonLines } from '@ninelives/events';
import { onTestFinished, vi } from 'vitest';
import { Client } from '../src/index.ts';

export const LOG = sealedBotMatch(
  { match: 'm', edition: 'original', levels: ['easy', 'easy'], seed: '11'.repeat(32), at: 0 },
  portableSigner('22'.repeat(32)),
);

/** The `seq` of the first prompt. */
export const DEALT = LOG.findIndex(({ type }) => type === 'asked') + 1;

export const eventsFor = (seat, after, upTo) => LOG.slice(after, upTo).map((event) => redact(event, seat));

class ScriptedSocket {
  OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  says(frame) {
    this.onmessage({ data: JSON.stringify(frame) });
  }

  closesWith(code) {
    this.onclose({ code });
  }

  /** Answers the hello as a server does whose log has reached `seq`. */
  welcomes(seat, seq) {
    this.readyState = this.OPEN;
    this.onopen();
    this.says({ type: 'welcome', seat, seq, now: Date.now() });
    this.says({ type: 'events', events: eventsFor(seat, this.sent[0].after, seq) });
    return this;
  }
}

export function scriptedMatch(options = {}) {
  const sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal(
    'WebSocket',
    class extends ScriptedSocket {
      constructor(url) {
        super(url);
        sockets.push(this);
      }
    },
  );
  vi.stubGlobal('fetch', async () => new Response(toJsonLines(LOG)));
  const client = new Client({ url: ['http://one.test', 'https://two.test/kittens/'], token: 'secret', ...options });
  const match = client.connect('m');
  onTestFinished(() => {
    match.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  let handedOut = 0;
  async function nextSocket() {
    await vi.advanceTimersByTimeAsync(0);
    if (sockets.length === handedOut) await vi.advanceTimersToNextTimerAsync();
    return sockets[handedOut++];
  }
  return { client, match, sockets, nextSocket };
}

/** The same, welcomed to seat 0 just after the deal. */
export async function dealtMatch(options) {
  const scripted = scriptedMatch(options);
  return { ...scripted, socket: (await scripted.nextSocket()).welcomes(0, DEALT) };
}
