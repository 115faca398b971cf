import { createHash } from 'node:crypto';
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@ninelives/client';
import { pick, randomStream } from '@ninelives/engine';
import { EDITION_IDS } from '@ninelives/events';

/** Above a client's longest pause between attempts, and short enough for an outage to outlast. */
export const SHORT_TURN_MS = 8000;
export const ABSENT_TURN_MS = 1000;
export const LONG_TURN_MS = 600_000;
const LONGEST_THOUGHT_MS = 1500;
const BOT_MS = 150;

/** Nobody has a socket at the last two, so only timers and sweeps can bring them to an end. */
const KINDS = [
  ...Array(4).fill([
    { people: 2, bots: 0, turnMs: SHORT_TURN_MS },
    { people: 2, bots: 0, turnMs: LONG_TURN_MS },
    { people: 3, bots: 0, turnMs: LONG_TURN_MS },
    { people: 2, bots: 0, turnMs: LONG_TURN_MS },
  ]),
  Array(2).fill({ people: 2, bots: 1, turnMs: LONG_TURN_MS }),
  { people: 0, bots: 2, turnMs: LONG_TURN_MS },
  { people: 2, bots: 0, turnMs: ABSENT_TURN_MS },
].flat();

export const digestOf = (events) => createHash('sha256').update(JSON.stringify(events)).digest('hex');

/** One table, at which the real client plays match after match. */
export class Table {
  run;
  #index;
  #random;
  #tokens = [];
  #playing;
  #isEnding = false;

  constructor(index, run) {
    this.run = run;
    this.#index = index;
    this.#random = randomStream(run.seed, `table ${index}`);
    this.kind = KINDS[index % KINDS.length];
  }

  async signUp() {
    for (let place = 0; place < Math.max(1, this.kind.people); place++) {
      const name = `Player ${this.#index}.${place}`;
      this.#tokens.push((await this.insist(() => this.#client(null, place).signUp(name))).token);
    }
  }

  /** Resolves once the first match has begun. */
  async start() {
    let untilOver = await this.open();
    this.#playing = (async () => {
      for (await untilOver(); !this.#isEnding; await untilOver()) untilOver = await this.open();
    })().catch((error) => this.run.problems.push(`table ${this.#index} failed with ${error.code ?? error}`));
  }

  /** Hurries the match in play to its end, and opens no other. */
  end() {
    this.#isEnding = true;
    return this.#playing;
  }

  clients() {
    return this.#tokens.map((token, place) => this.#client(token, place));
  }

  /** Each player starts on another node. */
  #client(token, place) {
    const { urls } = this.run;
    return new Client({ token, url: urls.map((_, offset) => urls[(this.#index + place + offset) % urls.length]) });
  }

  async open() {
    const { people, bots, turnMs } = this.kind;
    const clients = this.clients();
    const [host] = clients;
    const clock = { turnMs, nopeMs: turnMs, botMs: BOT_MS };
    const settings = { edition: pick(EDITION_IDS, this.#random), seats: people + bots, bots, clock };
    const invitation = await this.insist(() => host.createMatch(settings));

    const players = clients.slice(0, people);
    const seats = turnMs === ABSENT_TURN_MS ? [] : players.map((client) => this.play(client, invitation.id));
    await Promise.all(players.map((client) => this.insist(() => client.join(invitation))));
    const isOver = async () => (await this.insist(() => host.view(invitation.id))).status === 'finished';
    return async () => {
      await Promise.all(seats);
      while (seats.length === 0 && !(await isOver())) await sleep(1000, undefined, { signal: this.run.signal });
    };
  }

  async play(client, id) {
    const { signal, witnesses, complain } = this.run;
    const match = client.connect(id, { verify: false });
    const close = () => match.close();
    signal.addEventListener('abort', close);
    try {
      for await (const { prompt, seat, legal } of match) {
        if (!prompt?.seats.includes(seat)) continue;
        await this.#think();
        const draw = this.#isEnding && legal.find(({ type }) => type === 'draw');
        await this.#move(match, draw || pick(legal, this.#random), prompt.id);
      }
      const { seat, events } = match.getState();
      witnesses.push({ id, seat, digest: digestOf(events) });
    } catch (error) {
      complain(id, `a client failed with ${error.code ?? error}`);
    } finally {
      signal.removeEventListener('abort', close);
    }
  }

  async #move(match, move, prompt) {
    try {
      await match.move(move, prompt);
    } catch (error) {
      if (['stale-prompt', 'match-over'].includes(error.code)) return;
      if (error.code !== 'paused') throw error;
      await sleep(500, undefined, { signal: this.run.signal });
      await this.#move(match, move, prompt);
    }
  }

  /** On a busy machine those with time to spare slow down, so that it is never the load that costs a turn. */
  async #think() {
    const slowness = this.kind.turnMs === LONG_TURN_MS ? Math.max(1, loadavg()[0] / availableParallelism()) : 1;
    for (let thought = 0; thought < slowness && !this.#isEnding; thought++) {
      await sleep(this.#random.below(LONGEST_THOUGHT_MS));
    }
  }

  /** Tries again for as long as the server is only unavailable. */
  async insist(request) {
    for (;;) {
      try {
        return await request();
      } catch (error) {
        if (!['network', 'unavailable', 'disk-full'].includes(error.code)) throw error;
        await sleep(250, undefined, { signal: this.run.signal });
      }
    }
  }
}
