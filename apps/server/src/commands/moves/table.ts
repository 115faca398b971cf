import { evolveAll, finishingOrder, fold, type Game, handOf, isAlive, isMove, seatAt } from '@ninelives/engine';
import { isKitten, type MatchEvent, type Move, printable } from '@ninelives/events';
import { asText, type Cell } from '../../platform/csv.ts';

/** What a log cannot say of itself. Only a stream of matches tells. */
export type Outcome = 'counted' | 'void' | 'ended-early' | null;

interface Moment {
  /** The whole state just before the move. */
  before: Game;
  end: Game;
  outcome: Outcome;
  seat: number;
  move: Move;
  by: string;
  /** The first event of the move. */
  event: MatchEvent;
}

const spaced = (items: readonly (string | number | null)[] | undefined) => items?.join(' ') ?? null;

function cardsOf(move: Move): string | null {
  if (move.type === 'play') return spaced(move.cards);
  return 'card' in move ? (move.card ?? null) : null;
}

function targetOf(move: Move): number | null {
  if (move.type === 'defuse') return move.revive ?? null;
  return move.type === 'play' ? (move.target ?? null) : null;
}

function choiceOf(move: Move): string | null {
  if (move.type === 'hide') return spaced(move.positions);
  if (move.type === 'alter') return spaced(move.order);
  if (move.type === 'dig') return move.keep ? 'keep' : 'next';
  return move.type === 'play' ? (move.name ?? null) : null;
}

/** A match that was ended early was played out by bots, so its order means nothing. */
const placeOf = ({ end, seat, outcome }: Moment) =>
  outcome === 'ended-early' ? null : finishingOrder(end).indexOf(seat) + 1;

const COLUMNS: Record<string, (moment: Moment) => Cell> = {
  match: ({ end }) => end.id,
  edition: ({ end }) => end.edition,
  seats: ({ end }) => end.seats.length,
  seq: ({ event }) => event.seq,
  time: ({ event }) => new Date(event.at).toJSON(),
  seat: ({ seat }) => seat,
  player: ({ end, seat }) => seatAt(end, seat).player,
  // The table is often printed to a terminal, which would obey control codes.
  name: ({ end, seat }) => asText(printable(seatAt(end, seat).name)),
  level: ({ end, seat }) => seatAt(end, seat).level,
  by: ({ by }) => by,
  prompt: ({ before }) => before.prompt?.kind ?? null,
  thought_ms: ({ before, event }) => event.at - before.askedAt,
  move: ({ move }) => move.type,
  cards: ({ move }) => cardsOf(move),
  target: ({ move }) => targetOf(move),
  choice: ({ move }) => choiceOf(move),
  drew: ({ event }) => (event.type === 'drew' ? (event.card ?? null) : null),
  pending: ({ before }) => before.pending?.effect ?? null,
  hand: ({ before, seat }) => spaced(handOf(before, seat).toSorted()),
  draw_pile: ({ before }) => before.drawPile.length,
  kittens_in_pile: ({ before }) => before.drawPile.filter(isKitten).length,
  alive: ({ before }) => before.seats.filter((_, seat) => isAlive(before, seat)).length,
  owed: ({ before }) => before.owed,
  place: placeOf,
  outcome: ({ outcome }) => outcome,
};

export const HEADINGS = Object.keys(COLUMNS);

/** A row for each move of a sound log. */
export function rowsOf(log: readonly MatchEvent[], outcome: Outcome): Cell[][] {
  const end = fold(log);
  const rows: Cell[][] = [];
  let before = fold(log.slice(0, 1));
  for (const event of log.slice(1)) {
    if (isMove(event) && event.move) {
      const moment = { before, end, outcome, event, seat: event.seat, move: event.move, by: event.by };
      rows.push(Object.values(COLUMNS).map((cellOf) => cellOf(moment)));
    }
    before = evolveAll(before, [event]);
  }
  return rows;
}
