// A real match over bare sockets, played by clients that fold events or read views. It is Original, or Party if larger.
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { evolve, fold, type Game, legalMoves } from '@ninelives/engine';
import {
  type Account,
  type Invitation,
  MAX_SEATS,
  type MatchEvent,
  type Move,
  type Prompt,
  type ServerFrame,
} from '@ninelives/events';
import { WebSocket } from 'ws';
import { SEATS } from './round.ts';

/** No clock runs out during a benchmark. */
const CLOCK = { turnMs: 3_600_000, nopeMs: 3_600_000 };

async function post<Answer>(url: string, body: object, token?: string): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  // Not `fetch`, which takes several times the CPU, on cores that the load shares with the server.
  const [response] = await once(request(url, { method: 'POST', headers }).end(JSON.stringify(body)), 'response');
  const answer = await json(response);
  if (response.statusCode >= 400) throw new Error(`${url}: ${JSON.stringify(answer)}`);
  return answer as Answer;
}

/** The tokens of a table's worth of new players. */
export function signUpTable(url: string, seats = SEATS): Promise<string[]> {
  const signUp = async () => (await post<Account>(`${url}/api/players`, { name: 'Load' })).token;
  return Promise.all(Array.from({ length: seats }, signUp));
}

export async function connect(url: string, match: string, hello: object): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/matches/${match}/ws`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', ...hello }));
  return socket;
}

/** Saves itself when it can. Otherwise it draws or passes half the time, and makes any legal move the other half. */
function choose({ kind }: Prompt, legal: readonly Move[]): Move | undefined {
  return kind === 'kitten' || Math.random() < 0.5 ? legal[0] : legal[Math.floor(Math.random() * legal.length)];
}

interface Player {
  seat: number;
  socket: WebSocket;
  game?: Game;
  prompt: Prompt | null;
  legal?: Move[];
  /** The prompt that it has sent a move for. */
  answered: number;
}

export interface MatchOptions {
  url: string;
  views?: boolean;
  report(milliseconds: number): void;
}

export class Match {
  id = '';
  accepted = 0;
  unanswered = 0;
  isOver = false;
  /** Called after each frame. */
  onChange: (player: Player) => void = () => {};
  readonly players: Player[] = [];
  readonly #options: MatchOptions;
  readonly #sentAt = new Map<number, number>();

  constructor(options: MatchOptions) {
    this.#options = options;
  }

  async seat(tokens: readonly string[]): Promise<this> {
    const { url, views } = this.#options;
    const settings = { edition: tokens.length > SEATS ? 'party' : 'original', seats: tokens.length, clock: CLOCK };
    this.id = (await post<Invitation>(`${url}/api/matches`, settings, tokens[0])).id;
    for (const token of tokens)
      await post(`${url}/api/matches/${this.id}/join`, { entropy: `${Math.random()}` }, token);
    for (const [seat, token] of tokens.entries()) {
      const socket = await connect(url, this.id, { token, views, annotations: true });
      const player: Player = { seat, socket, prompt: null, answered: 0 };
      player.socket.on('message', (data) => this.#receive(player, JSON.parse(String(data))));
      player.socket.on('close', (code, reason) => {
        if (!this.isOver) throw new Error(`A socket was closed in play: ${code} ${reason}`);
      });
      while (!player.prompt) await once(player.socket, 'message');
      this.players.push(player);
    }
    return this;
  }

  /** Sends the player's move, if it is asked for one. */
  move(player: Player): boolean {
    const { prompt, seat, game } = player;
    if (!prompt?.seats.includes(seat) || player.answered === prompt.id) return false;
    const move = choose(prompt, game ? legalMoves(game, seat) : (player.legal ?? []));
    player.answered = prompt.id;
    this.unanswered++;
    this.#sentAt.set(prompt.id * MAX_SEATS + seat, performance.now());
    player.socket.send(JSON.stringify({ type: 'move', id: `m${prompt.id}`, prompt: prompt.id, move }));
    return true;
  }

  moveAnyone(): void {
    this.players.some((player) => this.move(player));
  }

  leave(): void {
    this.isOver = true;
    for (const { socket } of this.players) socket.close();
  }

  #receive(player: Player, frame: ServerFrame): void {
    if (frame.type === 'accepted') this.accepted++;
    if (frame.type === 'accepted' || frame.type === 'refused') this.unanswered--;
    if (frame.type === 'events') {
      this.#time(player, frame.events);
      if (!frame.view) player.game = player.game ? frame.events.reduce(evolve, player.game) : fold(frame.events);
      player.prompt = (frame.view ?? player.game)?.prompt ?? null;
      player.legal = frame.view?.legal;
      this.isOver ||= player.prompt === null;
    }
    this.onChange(player);
  }

  #time({ seat, prompt }: Player, events: readonly MatchEvent[]): void {
    const now = performance.now();
    let open = prompt?.id ?? 0;
    for (const event of events) {
      if (event.type === 'asked') open = event.prompt;
      if (!('by' in event) || event.seat === seat) continue;
      this.#options.report(now - (this.#sentAt.get(open * MAX_SEATS + event.seat) ?? Number.NaN));
    }
  }
}
