import { idSchema, type Player, type Round, type TournamentFrame } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import type { ConversationNeeds } from '../players/conversation.ts';
import { Listener } from '../players/listener.ts';
import { type Snapshot, viewFor } from './live-tournament.ts';
import { entrantOf } from './state.ts';
import type { Tournaments } from './tournaments.ts';

type Request = FastifyRequest<{ Params: { id: string } }>;

/** A tournament's socket. It is sent all of it first, so a new socket needs nothing to resume from. */
export class TournamentSession extends Listener {
  readonly #tournaments: Tournaments;
  readonly #id: string;
  #sentRounds: readonly Round[] = [];

  constructor(node: ConversationNeeds, tournaments: Tournaments, socket: WebSocket, request: Request) {
    super(node, socket, request);
    this.#tournaments = tournaments;
    this.#id = request.params.id;
    if (!idSchema.safeParse(this.#id).success) this.connection.close('not-found');
  }

  protected async welcome(account: Player | null): Promise<void> {
    const player = account?.id ?? null;
    const live = this.#tournaments.get(this.#id);
    const snapshot = await live.refresh();
    const isMember = snapshot.state.organiser === player || entrantOf(snapshot.state, player);
    if (!isMember && !this.claim('spectators', this.#id)) return;

    const show = (latest: Snapshot) => this.#show(latest, player);
    live.watchers.add(show);
    this.untilClosed(() => live.watchers.delete(show));
    show(live.snapshot ?? snapshot);
  }

  #show(snapshot: Snapshot, player: string | null): void {
    const tournament = viewFor(snapshot, player);
    const { rounds } = tournament;
    const firstChanged = rounds.findIndex((round, index) => round !== this.#sentRounds[index]);
    const roundsKept = firstChanged < 0 ? rounds.length : firstChanged;
    this.#sentRounds = rounds;
    const frame: TournamentFrame = {
      type: 'tournament',
      roundsKept,
      tournament: { ...tournament, rounds: rounds.slice(roundsKept) },
    };
    this.connection.sendText(JSON.stringify(frame));
  }
}
