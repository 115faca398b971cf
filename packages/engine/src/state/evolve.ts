import {
  asHidden,
  distinctName,
  type EventOf,
  type EventType,
  isFaceUp,
  isKitten,
  KITTEN,
  type Mover,
  type UnchainedEvent,
} from '@ninelives/events';
import { drawnCard } from '../knowledge/certain.ts';
import { changePile } from '../knowledge/pile.ts';
import { noteDeal, noteNoSaver, noteUnseenDraw } from '../knowledge/savers.ts';
import {
  addCard,
  type Draft,
  discardCards,
  draftOf,
  markAnswered,
  moveCard,
  setHand,
  setSeat,
  setToHide,
} from './draft.ts';
import { CONTINUES_ACTION, type Game, ImpossibleEvent, initialGame } from './game.ts';
import { seatAt } from './seats.ts';

type Change<Type extends EventType> = (game: Draft, event: EventOf<Type>) => void;

function countMissedTurns(game: Draft, seat: number, by: Mover | undefined): void {
  if (game.prompt?.kind !== 'turn' || seat !== game.turn) return;
  const { missedTurns } = seatAt(game, seat);
  if (by === 'clock') setSeat(game, seat, { missedTurns: missedTurns + 1 });
  else if (by === 'player' && missedTurns > 0) setSeat(game, seat, { missedTurns: 0 });
}

/** Only the seat that looks is told how many cards it sees. */
const USUAL_LOOK = 3;

const nothing = () => {};

/** Events record outcomes, so nothing here needs a rule or a random number. */
const CHANGES: { [Type in EventType]: Change<Type> } = {
  created() {
    throw new ImpossibleEvent('the match is created twice');
  },
  joined(game, { name, player, level = null, entropy = null }) {
    const taken = game.seats.map((seat) => seat.name);
    game.seats = [
      ...game.seats,
      { name: distinctName(name, taken), player, level, entropy, away: false, missedTurns: 0 },
    ];
    game.hands = [...game.hands, []];
  },
  unseated(game, { seat }) {
    game.seats = game.seats.toSpliced(seat, 1);
    game.hands = game.hands.toSpliced(seat, 1);
  },
  dealt(game, { hands, drawPile, putAway = [], turn }) {
    if (hands.length !== game.seats.length) throw new ImpossibleEvent('the hands do not match the seats');
    game.status = 'playing';
    game.hands = hands;
    changePile(game, { type: 'shuffle', cards: drawPile });
    noteDeal(game);
    game.putAway = putAway;
    game.turn = turn;
    game.owed = 1;
    game.chancesTaken++;
  },
  asked(game, { prompt, kind, seats, deadline, top, at }) {
    game.prompt = { id: prompt, kind, seats, deadline };
    game.promptsOpened = prompt;
    game.askedAt = at;
    game.answered = [];
    if (!CONTINUES_ACTION[kind]) game.pending = null;
    if (kind === 'turn' && (top || game.faceUp.length > 0)) changePile(game, { type: 'show-top', card: top });
  },
  extended(game, { deadline }) {
    game.prompt = game.prompt && { ...game.prompt, deadline };
  },
  played(game, { seat, cards, effect, target = null, name = null, by }) {
    countMissedTurns(game, seat, by);
    markAnswered(game, seat);
    discardCards(game, seat, cards);
    game.pending = { seat, cards, effect, target, name, nopes: 0 };
    game.lastPlayer = seat;
  },
  noped(game, { seat }) {
    discardCards(game, seat, ['nope']);
    game.pending = game.pending && { ...game.pending, nopes: game.pending.nopes + 1 };
    game.lastPlayer = seat;
  },
  passed: (game, { seat }) => markAnswered(game, seat),
  foiled: nothing,
  missed(game) {
    const { name, target = null } = game.pending ?? {};
    if (name === game.ruleset.saver && target !== null) noteNoSaver(game, target);
  },
  foresaw: (game, { seat, cards }) =>
    changePile(game, { type: 'look', seat, count: cards?.length ?? USUAL_LOOK, cards }),
  altered: (game, { count, order }) => changePile(game, { type: 'reorder', count, order }),
  shuffled(game, { drawPile }) {
    changePile(game, { type: 'shuffle', cards: drawPile });
    game.chancesTaken++;
  },
  gave(game, { seat, target, card }) {
    markAnswered(game, seat);
    moveCard(game, card, { from: seat, to: target, how: 'chosen' });
  },
  buried(game, { seat, card }) {
    markAnswered(game, seat);
    changePile(game, { type: 'bury', card: moveCard(game, card, { from: seat, to: null, how: 'chosen' }) });
  },
  stole(game, { seat, target, card }) {
    moveCard(game, card, { from: target, to: seat, how: 'random' });
    game.chancesTaken++;
  },
  took: (game, { seat, target, card }) => moveCard(game, card, { from: target, to: seat, how: 'chosen' }),
  retrieved(game, { seat, card }) {
    if (!game.discard.includes(card)) throw new ImpossibleEvent(`the discard pile holds no ${card}`);
    game.discard = game.discard.toSpliced(game.discard.lastIndexOf(card), 1);
    addCard(game, seat, card);
  },
  dug: (game, { seat, card }) => changePile(game, { type: 'look', seat, count: 1, cards: card && [card] }),
  drew(game, { seat, card, depth, from, by }) {
    countMissedTurns(game, seat, by);
    const place = from === 'bottom' ? game.drawPile.length - 1 : game.prompt?.kind === 'dig' ? depth : (depth ?? 0);
    const draw = { type: 'draw', depth: place, card } as const;
    const drawn = drawnCard(game.drawPile, draw);
    changePile(game, draw);
    if (drawn === null) noteUnseenDraw(game, seat);
    if (isFaceUp(card)) game.faceUp = game.faceUp.filter((other) => other !== card);
    if (isKitten(card)) setToHide(game, [card]);
    else addCard(game, seat, drawn);
  },
  defused: (game, { seat, card }) => discardCards(game, seat, [card]),
  revived(game, { seat }) {
    game.dead = game.dead.filter((dead) => dead !== seat);
    setToHide(game, [...game.toHide, game.laidOut.find((laid) => laid.seat === seat)?.card ?? KITTEN]);
    game.laidOut = game.laidOut.filter((laid) => laid.seat !== seat);
  },
  watched(game, { seat }) {
    game.watchers = [...game.watchers, seat];
  },
  hid(game, { seat, watchers, positions }) {
    for (const [index, kitten] of game.toHide.map(asHidden).entries()) {
      changePile(game, { type: 'hide', seat, watchers, card: kitten, depth: positions?.[index] });
      setToHide(game, game.toHide.slice(1));
      if (isFaceUp(kitten)) game.faceUp = [...game.faceUp, kitten];
    }
    game.consulted = [];
    game.watchers = [];
  },
  exploded(game, { seat, discarded, kitten }) {
    game.dead = [...game.dead, seat];
    setToHide(game, []);
    // Whoever explodes is taken to have had no saver.
    if (!kitten || discarded) noteNoSaver(game, seat);
    if (kitten || !discarded) game.laidOut = [...game.laidOut, { seat, card: kitten ?? KITTEN }];
    if (!discarded) return;
    setHand(game, seat, () => []);
    game.discard = [...game.discard, ...discarded];
  },
  reversed(game, { direction }) {
    game.direction = direction;
  },
  advanced(game, { seat, owed, attacked }) {
    game.turn = seat;
    game.owed = owed;
    game.attacked = attacked;
  },
  departed: (game, { seat }) => setSeat(game, seat, { away: true }),
  returned: (game, { seat }) => setSeat(game, seat, { away: false, missedTurns: 0 }),
  won(game, { seat }) {
    game.status = 'finished';
    game.winner = seat;
    game.prompt = null;
    game.pending = null;
  },
  cancelled(game) {
    game.status = 'cancelled';
  },
  sealed: nothing,
};

function apply(game: Draft, event: UnchainedEvent): Draft {
  game.seq = event.seq;
  game.at = event.at;
  (CHANGES[event.type] as Change<EventType>)(game, event);
  return game;
}

/** The one fold: of whole events it gives the whole state, and of redacted ones what their viewer knows. */
export const evolve = (game: Game, event: UnchainedEvent): Game => apply(draftOf(game), event);

/** `evolve` for each event in turn, without making the states in between. */
export const evolveAll = (game: Game, events: readonly UnchainedEvent[]): Game => events.reduce(apply, draftOf(game));

/** Folds a log, or the start of one. */
export function fold([first, ...rest]: readonly UnchainedEvent[]): Game {
  if (first?.type !== 'created') throw new ImpossibleEvent('a log starts with a "created" event');
  return evolveAll(initialGame(first), rest);
}
