// A match that starts from any position. The engine decides it in the test, and stands in for the server's socket.
import { create, foldPerspectives, redact } from '@ninelives/engine';
import { HEARTBEAT_MS, KITTEN } from '@ninelives/events';
import { Table } from '../../../packages/engine/test/given.ts';

const MATCH = 'staged';
const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];
const HOUR_MS = 3_600_000;

function openingOf(edition, { hands, drawPile, dead = [], turn = 0, names = NAMES, bots = [], clock }) {
  const at = Date.now();
  const times = { turnMs: HOUR_MS, nopeMs: HOUR_MS, botMs: HOUR_MS, ...clock };
  const rules = typeof edition === 'string' ? { edition } : edition;
  const settings = { match: MATCH, ...rules, seats: hands.length, clock: times, visibility: 'public', host: null };
  const sitter = (seat) => (bots.includes(seat) ? { player: null, level: 'medium' } : { player: `player-${seat}` });
  const facts = [
    create({ ...settings, at, seed: '9'.repeat(64) }),
    ...hands.map((_, seat) => ({ type: 'joined', seat, name: names[seat], ...sitter(seat) })),
    { type: 'dealt', hands, drawPile: drawPile ?? Array(hands.length - dead.length - 1).fill(KITTEN), turn },
    ...dead.map((seat) => ({ type: 'exploded', seat })),
    { type: 'asked', prompt: 1, kind: 'turn', seats: [turn], deadline: at + times.turnMs },
  ];
  return facts.map((fact, index) => ({ ...fact, seq: index + 1, at }));
}

/** Has the verbs of the engine's test table, by which a test moves for the seats that have no page. */
export class StagedMatch extends Table {
  /** Every move that a page has sent, accepted or not, as `{prompt, move}`. */
  sent = [];
  /** While true, sockets open but are not welcomed. */
  isDown = false;
  #sockets = new Map();

  constructor(edition, position) {
    const opening = openingOf(edition, position);
    super(foldPerspectives(opening));
    this.events.push(...opening);
  }

  /** Takes the page to the table, as `seat` or, for null, as a spectator. */
  async show(page, seat, query = '') {
    const heart = setInterval(() => this.#beat(), HEARTBEAT_MS);
    page.once('close', () => clearInterval(heart));
    await page.routeWebSocket(/\/api\/matches\/.*\/ws/, (socket) =>
      socket.onMessage((text) => this.#receive(socket, seat, JSON.parse(text))),
    );
    await page.goto(`/matches/${MATCH}${query}`);
    if (!query) await this.shownOn(page);
  }

  /** Waits until the page shows the latest event. */
  shownOn(page) {
    return page.locator(`section[data-seq="${this.game.seq}"]`).waitFor();
  }

  run(command) {
    const isBot = this.game.seats[command.seat].player === null;
    super.run({ at: Date.now(), ...command, ...(isBot && { by: 'bot' }) });
    for (const [socket, seat] of this.#sockets) sendEvents(socket, seat, this.latest);
    return this;
  }

  async dropSockets() {
    const sockets = [...this.#sockets.keys()];
    this.#sockets.clear();
    await Promise.all(sockets.map((socket) => socket.close({ code: 1012, reason: 'restarting' })));
  }

  #beat() {
    for (const socket of this.#sockets.keys()) send(socket, { type: 'heartbeat', seq: this.game.seq, now: Date.now() });
  }

  #receive(socket, seat, frame) {
    if (frame.type === 'hello') this.#welcome(socket, seat, frame.after ?? 0);
    else if (frame.type === 'move') this.#move(socket, seat, frame);
    else this.run({ type: frame.type, seat });
  }

  #welcome(socket, seat, after) {
    if (this.isDown) return socket.close({ code: 1013, reason: 'unavailable' });
    this.#sockets.set(socket, seat);
    send(socket, { type: 'welcome', seat, seq: this.game.seq, now: Date.now() });
    return sendEvents(socket, seat, this.events.slice(after));
  }

  #move(socket, seat, { id, prompt, move }) {
    this.sent.push({ prompt, move });
    const command = { type: 'move', seat, prompt, move, by: 'player', id };
    const code = this.refusalOf(command);
    if (code) send(socket, { type: 'refused', id, code, message: code });
    else send(socket, { type: 'accepted', id, seq: this.run(command).game.seq });
  }
}

const send = (socket, frame) => socket.send(JSON.stringify(frame));

function sendEvents(socket, seat, events) {
  send(socket, { type: 'events', events: events.map((event) => ({ ...redact(event, seat), hash: '0'.repeat(64) })) });
}
