import { type Game, seatOfPlayer } from '@ninelives/engine';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import { type Bus, nodeSubject } from '../platform/bus/bus.ts';

export const REMOVAL_MS = 120_000;
export const RESERVATION_MS = 60_000;
const REMEMBERED_ORDERS = 20_000;

const SUBJECT = nodeSubject('door');

const orderFields = { match: z.string(), until: z.number() };
const orderSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('keep-out'), ...orderFields, player: z.string() }),
  z.object({ type: z.literal('reserve'), ...orderFields, players: z.array(z.string()) }),
]);
type Order = z.infer<typeof orderSchema>;

export type Objection = 'removed' | 'seats-reserved';

/**
 * Who may not sit down in a lobby just now. It is a courtesy and no rule of the game, so it is in no log:
 * nodes tell each other and keep it in memory, and one that missed the news lets the player in.
 */
export class Doorkeeper {
  readonly #bus: Bus;
  readonly #keptOutUntil = new LRUCache<string, number>({ max: REMEMBERED_ORDERS });
  readonly #reservations = new LRUCache<string, { players: string[]; until: number }>({ max: REMEMBERED_ORDERS });
  readonly close: () => void;

  constructor(bus: Bus) {
    this.#bus = bus;
    this.close = bus.subscribe(SUBJECT, (message) => this.#note(orderSchema.parse(JSON.parse(message))));
  }

  keepOut(match: string, player: string, at: number): void {
    this.#give({ type: 'keep-out', match, player, until: at + REMOVAL_MS });
  }

  /** Counts from the lobby's creation, so that asking again does not hold the seats for longer. */
  reserve({ id, createdAt }: Game, players: string[]): void {
    this.#give({ type: 'reserve', match: id, players, until: createdAt + RESERVATION_MS });
  }

  objectionTo(player: string, game: Game, at: number): Objection | null {
    if (game.status !== 'lobby') return null;
    const isKeptOut = (id: string) => at < (this.#keptOutUntil.get(`${game.id} ${id}`) ?? 0);
    if (isKeptOut(player)) return 'removed';

    const reservation = this.#reservations.get(game.id);
    if (!reservation || at >= reservation.until || reservation.players.includes(player)) return null;
    const awaited = reservation.players.filter((id) => seatOfPlayer(game, id) === null && !isKeptOut(id));
    return game.seats.length + awaited.length >= game.capacity ? 'seats-reserved' : null;
  }

  #give(order: Order): void {
    this.#note(order);
    this.#bus.publish(SUBJECT, JSON.stringify(order));
  }

  #note(order: Order): void {
    if (order.type === 'reserve') this.#reservations.set(order.match, order);
    else this.#keptOutUntil.set(`${order.match} ${order.player}`, order.until);
  }
}
