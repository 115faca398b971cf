import { WebSocket } from 'ws';

const CLOCK_TOLERANCE_MS = 2000;

/**
 * Records what crosses every socket of our client, which would otherwise hide a server's repeats and gaps by mending
 * them. `matches` maps an id to the hash shown for each `seq`, and to the answer that each move got.
 */
export function tapSockets(complain) {
  const startedAt = Date.now();
  const matches = new Map();
  const counts = { sockets: 0, resentMoves: 0 };
  const original = globalThis.WebSocket;

  globalThis.WebSocket = class extends WebSocket {
    #match;
    #seen;
    #cursor = 0;

    constructor(url) {
      super(url);
      if (!url.includes('/api/matches/')) return;
      this.#match = url.split('/').at(-2);
      this.#seen = matches.get(this.#match) ?? { hashes: new Map(), answers: new Map() };
      matches.set(this.#match, this.#seen);
      this.on('message', (data) => this.#receive(JSON.parse(data)));
    }

    send(text) {
      if (!this.#seen) return super.send(text);
      const { type, id, after } = JSON.parse(text);
      if (type === 'hello') {
        counts.sockets++;
        this.#cursor = after;
      } else if (this.#seen.answers.has(id)) counts.resentMoves++;
      else this.#seen.answers.set(id, null);
      super.send(text);
    }

    #receive(frame) {
      if (frame.type === 'accepted') this.#keep(this.#seen.answers, frame.id, frame.seq, 'answers to move');
      // A pause ends, so a copy of the move that a stalled node still holds may be played after all.
      if (frame.type === 'refused' && frame.code !== 'paused')
        this.#keep(this.#seen.answers, frame.id, 'refused', 'answers to move');
      for (const { seq, at, hash, by, seat } of frame.events ?? []) {
        // Said at once, so that a long run stops at the fault that did it.
        if (by === 'clock') complain(this.#match, `seat ${seat} lost a turn at event ${seq}`);
        if (seq !== this.#cursor + 1) complain(this.#match, `a socket was sent event ${seq} after ${this.#cursor}`);
        this.#cursor = seq;
        this.#keep(this.#seen.hashes, seq, hash, 'versions of event');
        const isOnTime = at > startedAt - CLOCK_TOLERANCE_MS && at < Date.now() + CLOCK_TOLERANCE_MS;
        if (!isOnTime) complain(this.#match, `event ${seq} is dated by a wrong clock`);
      }
    }

    #keep(known, key, value, what) {
      if ((known.get(key) ?? value) !== value) complain(this.#match, `clients were sent two ${what} ${key}`);
      known.set(key, value);
    }
  };

  return { matches, counts, remove: () => Object.assign(globalThis, { WebSocket: original }) };
}
