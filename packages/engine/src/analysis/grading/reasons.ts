// Why one move was better than another. Rollouts say that it was; these read the position for what differs.
import { type Card, isKitten, type Move, type MoveOf, type PromptKind } from '@ninelives/events';
import { doesHarm, drawerOf } from '../../bots/situation.ts';
import { endsAllTurns } from '../../bots/turn.ts';
import { totalWorth, worthOf } from '../../bots/worth.ts';
import { hasTag, type Tag } from '../../cards/index.ts';
import { effectOf } from '../../rules/plays.ts';
import { type Game, isNoped } from '../../state/game.ts';
import { isAlive } from '../../state/seats.ts';
import { depthOfHiding, type Phrase, type ReasonKey } from './phrases.ts';

export interface Comparison {
  known: Game;
  seat: number;
  /** The chance of a kitten on top. */
  risk: number;
  played: Move;
  best: Move;
}

type Reason = Phrase<ReasonKey> | undefined;
type Play = MoveOf<'play'>;

export function isGoodFor(known: Game, move: Move, ...tags: Tag[]): boolean {
  const effect = move.type === 'play' && effectOf(known, move.cards);
  return typeof effect === 'string' && tags.some((tag) => hasTag(effect, tag));
}

/** Whether a move spares its seat the top card. */
export const isWayOut = (known: Game, move: Move): boolean => isGoodFor(known, move, 'dodge', 'shuffle', 'reorder');

function endsEveryTurn(known: Game, { cards }: Play): boolean {
  const effect = effectOf(known, cards);
  return typeof effect === 'string' && endsAllTurns(effect);
}

const areSame = (one: readonly Card[], other: readonly Card[]) => one.toSorted().join() === other.toSorted().join();

/** Below this, a risk is "only" so much. */
const LOW_RISK = 0.3;

function forSpending({ known, risk, played }: Comparison): Reason {
  if (played.type !== 'play') return undefined;
  const { cards } = played;
  if (risk >= LOW_RISK || !(isWayOut(known, played) || isGoodFor(known, played, 'peek')))
    return { key: 'reason.keepCards', cards };
  return risk === 0 ? { key: 'reason.safeDraw', cards } : { key: 'reason.lowRisk', risk, cards };
}

function forPlaying({ known, risk, played }: Comparison, best: Play): Reason {
  const { cards, target: whom, name } = best;
  if (name && whom === undefined) return { key: 'reason.takeBack', name };
  if (played.type === 'play' && whom !== undefined && whom !== played.target && areSame(played.cards, cards)) {
    return { key: 'reason.betterTarget', whom };
  }
  if (name) return { key: 'reason.demand', cards, name, whom };
  // After a play that is no way out, the seat can still take one. Such a play only wastes its cards.
  if (isWayOut(known, best) && risk > 0 && played.type === 'draw') {
    return risk === 1 ? { key: 'reason.kittenOnTop', cards } : { key: 'reason.riskyDraw', risk, cards };
  }
  if (played.type === 'play' && known.owed > 1 && endsEveryTurn(known, best) && !endsEveryTurn(known, played)) {
    return { key: 'reason.endsMoreTurns', cards };
  }
  if (isGoodFor(known, best, 'peek') && played.type === 'draw') return { key: 'reason.lookFirst', risk, cards };
  const isCheaper = played.type === 'play' && totalWorth(cards) < totalWorth(played.cards);
  return isGoodFor(known, best, 'steal') && !isCheaper ? { key: 'reason.steal', cards, whom } : undefined;
}

function onTurn(comparison: Comparison): Reason {
  const { known, played, best } = comparison;
  const { saver } = known.ruleset;
  if (played.type === 'play' && played.cards.includes(saver)) return { key: 'reason.keepSaver', name: saver };
  if (played.type === 'play' && best.type === 'pass') return { key: 'reason.keepCards', cards: played.cards };
  return (best.type === 'play' ? forPlaying(comparison, best) : undefined) ?? forSpending(comparison);
}

function onNope({ known: { pending }, seat, risk, best }: Comparison): Reason {
  if (best.type !== 'nope' || !pending) return { key: 'reason.keepNope' };
  const { effect, cards, seat: whom } = pending;
  if (isNoped(pending)) return { key: 'reason.restorePlay', cards };
  if (hasTag(effect, 'steal') && pending.target === seat) return { key: 'reason.stopTheft', whom };
  return hasTag(effect, 'dodge') && risk > 0
    ? { key: 'reason.stopDodge', whom, risk }
    : { key: 'reason.stopPlay', cards };
}

function onKitten({ known, played, best }: Comparison): Reason {
  const name = known.ruleset.saver;
  if (best.type !== 'defuse') return undefined;
  if (played.type !== 'defuse') return { key: 'reason.stayAlive', name: best.card ?? name };
  if (best.card && !played.card) return { key: 'reason.cloneFirst', name };
  return best.revive === played.revive ? undefined : { key: 'reason.weakerRival', whom: best.revive };
}

/** Of a kitten at depth `was`, that would better have been at `depth`, while the seat has `owed` cards to draw. */
function forPlacing({ known, seat }: Comparison, was: number, depth: number, owed: number): Reason {
  const round = owed + known.seats.length - known.dead.length;
  const whom = drawerOf(known, depth, owed);
  if (was < round && drawerOf(known, was, owed) === seat && whom !== seat) return { key: 'reason.ownKitten' };
  const place = depth + 1;
  if (depth < round && whom !== seat && isAlive(known, whom)) return { key: 'reason.kittenForRival', place, whom };
  return depth > was ? { key: 'reason.kittenAway', place } : undefined;
}

function onHide(comparison: Comparison): Reason {
  const { known, played, best } = comparison;
  if (played.type !== 'hide' || best.type !== 'hide') return undefined;
  return forPlacing(comparison, depthOfHiding(played.positions), depthOfHiding(best.positions), known.owed - 1);
}

function onAlter(comparison: Comparison): Reason {
  const { known, played, best } = comparison;
  if (played.type !== 'alter' || best.type !== 'alter') return undefined;
  const kittenIn = ({ order }: MoveOf<'alter'>) => order.findIndex((from) => isKitten(known.drawPile[from]));
  return kittenIn(played) === kittenIn(best)
    ? undefined
    : forPlacing(comparison, kittenIn(played), kittenIn(best), known.owed);
}

function onGive({ known, played, best }: Comparison): Reason {
  if (played.type !== 'give' || best.type !== 'give') return undefined;
  if (played.card === known.ruleset.saver) return { key: 'reason.keepSaver', name: played.card };
  const isCheaper = worthOf(best.card) < worthOf(played.card);
  return isCheaper
    ? { key: 'reason.giveCheaper', cards: [best.card], name: played.card }
    : { key: 'reason.keepCards', cards: [played.card] };
}

function onDig({ known, best }: Comparison): Reason {
  if (best.type !== 'dig' || best.keep === doesHarm(known.drawPile[0])) return undefined;
  return { key: best.keep ? 'reason.keepSafeCard' : 'reason.digPastKitten' };
}

const onClairvoyance = ({ played, best }: Comparison): Reason =>
  best.type === 'play'
    ? { key: 'reason.watch', cards: best.cards }
    : played.type === 'play'
      ? { key: 'reason.keepCards', cards: played.cards }
      : undefined;

const REASONS: Record<PromptKind, (comparison: Comparison) => Reason> = {
  turn: onTurn,
  nope: onNope,
  kitten: onKitten,
  hide: onHide,
  alter: onAlter,
  give: onGive,
  dig: onDig,
  clairvoyance: onClairvoyance,
};

export const reasonFor = (comparison: Comparison): Phrase<ReasonKey> =>
  REASONS[comparison.known.prompt?.kind ?? 'turn'](comparison) ?? { key: 'reason.winsMore' };
