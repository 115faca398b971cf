// A live match whose sockets and timers the test drives, for faults that a real server does not make on demand.
import { create, decide, fold, legalMoves, redact } from '@ninelives/engine';
import { chainEvents, chainOf, DEFAULT_CLOCK, portableSigner, toJsonLines } from '@ninelives/events';
import { onTestFinished, vi } from 'vitest';
import { Client } from '../src/index.ts';

/** Two people who take the first legal move until one of them has won. */
function playMatch() {
  const [match, seed] = ['m', '11'.repeat(32)];
  const table = { edition: 'original', seats: 2, clock: DEFAULT_CLOCK, visibility: 'public', host: null };
  const log = [create({ ...table, match, seed, at: 0 })];
  const run = (command) => log.push(...decide(fold(log), { ...command, at: 0 }).events);
  for (const player of ['ann', 'bob']) run({ type: 'join', player, name: player });
  for (let game = fold(log); game.prompt; game = fold(log)) {
    const [seat] = game.prompt.seats;
    run({ type: 'move', by: 'player', seat, prompt: game.prompt.id, move: legalMoves(game, seat)[0] });
  }
  return chainEvents({ match, link: chainOf(seed), signer: portableSigner('22'.repeat(32)) }, '', log);
}

export const LOG = playMatch();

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
