// Plants one plain blunder in each match, and asks the review what it makes of that move.
import { type Game, handOf, hasTag, isFault, knownCards, legalMoves, rateOf } from '@ninelives/engine';
import { KITTEN, type Move } from '@ninelives/events';
import { budgetFor, choicesOf, judge } from '../../packages/engine/src/analysis/grading/decisions.ts';
import { Retrospect } from '../../packages/engine/src/analysis/retrospect.ts';
import { percent, playersMatch, withInterval } from './matches.ts';
import { tableAt } from './tables.ts';

const MATCHES = 40;

const handIn = (known: Game) => knownCards(handOf(known, 0));
const hasOneSaver = (known: Game) => handIn(known).filter((card) => card === known.ruleset.saver).length === 1;

/** Over the last few cards a match is often won or lost whatever is played, and then no move is a blunder. */
const LAST_CARDS = 6;
const isAt = (known: Game, kind: string) =>
  known.prompt?.kind === kind && !known.dead.includes(0) && known.drawPile.length > LAST_CARDS;

/** In Zombie the dead keep their savers and come back, so exploding is a plain blunder only if it ends the match. */
const isDeathFinal = ({ ruleset, seats, dead }: Game) => !ruleset.revival || seats.length - dead.length === 2;

/** With a way out in hand, a kitten on top is a trap for the next seat. */
const holdsWayOut = (known: Game) =>
  handIn(known).some((card) => card === 'clone' || hasTag(card, 'dodge') || hasTag(card, 'reorder'));

const canDodge = (known: Game) =>
  legalMoves(known, 0).some(
    (move) => move.type === 'play' && move.cards.length === 1 && hasTag(move.cards[0], 'dodge'),
  );

/** Each gives the blunder, if the seat has the occasion for it. */
export const BLUNDERS: Record<string, (known: Game) => Move | false> = {
  'draws a kitten that it saw, with a way out in hand': (known) =>
    isAt(known, 'turn') && known.drawPile[0] === KITTEN && known.owed === 1 && canDodge(known) && { type: 'draw' },
  'gives its only saver, with another card in hand': (known) =>
    isAt(known, 'give') &&
    hasOneSaver(known) &&
    handIn(known).length > 1 && { type: 'give', card: known.ruleset.saver },
  'explodes with a saver in hand': (known) =>
    isAt(known, 'kitten') && isDeathFinal(known) && hasOneSaver(known) && { type: 'explode' },
  'hides a kitten on top, and must draw again with no way out': (known) =>
    isAt(known, 'hide') &&
    known.owed > 1 &&
    known.toHide.join() === KITTEN &&
    !holdsWayOut(known) && { type: 'hide', positions: [0] },
  'lets three alike take its only saver, with a Nope in hand': (known) => {
    const { pending, ruleset } = known;
    const isRobbed = pending?.target === 0 && pending.name === ruleset.saver && pending.nopes % 2 === 0;
    return isAt(known, 'nope') && isRobbed && hasOneSaver(known) && handIn(known).includes('nope') && { type: 'pass' };
  },
};

const TRIES = 40;

/** The first match at this table that gives the occasion. Some small decks never do. */
function plantedAt(index: number, kind: string) {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    let seq: number | undefined;
    const log = playersMatch(tableAt(index), `${kind}:${index}:${attempt}`, 'medium', (known) => {
      const blunder = seq === undefined && BLUNDERS[kind]?.(known);
      if (blunder) seq = known.seq + 1;
      return blunder || undefined;
    });
    if (seq !== undefined) return { log, seq };
  }
  return undefined;
}

export function gradePlanted(kind: string) {
  const decisions = [];
  for (let index = 0; decisions.length < MATCHES; index++) {
    const planted = plantedAt(index, kind);
    if (!planted) continue;
    const match = new Retrospect(planted.log, 0);
    const choices = choicesOf(match);
    const choice = choices.find(({ seq }) => seq === planted.seq);
    if (!choice) throw new Error(`Event ${planted.seq} was not taken for a decision.`);
    decisions.push(judge(match, choice, budgetFor(choices, 1)));
  }
  return decisions;
}

export function plantedBlunders() {
  const kinds = Object.keys(BLUNDERS).map((kind) => ({ kind, decisions: gradePlanted(kind) }));
  return [...kinds, { kind: 'all', decisions: kinds.flatMap(({ decisions }) => decisions) }].map(
    ({ kind, decisions }) => {
      const caught = decisions.filter(({ grade, advice }) => isFault(grade) && advice);
      return {
        kind,
        'a fault, with a better move': withInterval(rateOf(caught.length, decisions.length)),
        'mistake or blunder': caught.filter(({ grade }) => grade !== 'inaccuracy').length,
        unclear: decisions.filter(({ grade }) => grade === 'unclear').length,
        'mean loss': percent(decisions.reduce((sum, { loss }) => sum + loss, 0) / decisions.length),
      };
    },
  );
}
