import { type Fact, type Move, type MoveOf, type PromptKind, type Refusal, refusal } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { checkDefuse, checkHide, defuse, explode } from './kittens.ts';
import { checkHeld, checkPlay, effectOf, mayInterrupt } from './plays.ts';

interface MoveRule<Type extends Move['type']> {
  answers: readonly PromptKind[];
  /** Reads only what the seat itself knows, so that a refusal gives nothing away. */
  check?: (game: Game, seat: number, move: MoveOf<Type>) => Refusal | null;
  facts: (game: Game, seat: number, move: MoveOf<Type>) => Fact[];
}

const cardAt = (game: Game, depth: number) => game.drawPile[depth] ?? undefined;

const MOVES: { [Type in Move['type']]: MoveRule<Type> } = {
  draw: { answers: ['turn'], facts: (game, seat) => [{ type: 'drew', seat, card: cardAt(game, 0) }] },
  play: {
    answers: ['turn', 'clairvoyance'],
    check: checkPlay,
    facts(game, seat, { cards, target, name }) {
      const effect = effectOf(game, cards);
      if (typeof effect !== 'string') throw new Error(`An unchecked play was recorded: ${effect.code}`);
      return [{ type: 'played', seat, cards, effect, ...(target !== undefined && { target }), ...(name && { name }) }];
    },
  },
  nope: {
    answers: ['nope'],
    check: (game, seat) => checkHeld(game, seat, ['nope']),
    facts: (_game, seat) => [{ type: 'noped', seat }],
  },
  pass: { answers: ['nope', 'clairvoyance'], facts: (_game, seat) => [{ type: 'passed', seat }] },
  defuse: { answers: ['kitten'], check: checkDefuse, facts: defuse },
  explode: { answers: ['kitten'], facts: explode },
  hide: {
    answers: ['hide'],
    check: checkHide,
    facts: (game, seat, { positions }) => [{ type: 'hid', seat, watchers: [...game.watchers], positions }],
  },
  give: {
    answers: ['give'],
    check: (game, seat, { card }) => checkHeld(game, seat, [card]),
    facts({ pending }, seat, { card }) {
      if (pending?.effect === 'favor') return [{ type: 'gave', seat, target: pending.seat, card }];
      const target = pending?.target ?? null;
      return [target === null ? { type: 'buried', seat, card } : { type: 'gave', seat, target, card }];
    },
  },
  dig: {
    answers: ['dig'],
    facts(game, seat, { keep }) {
      const depth = keep ? 0 : 1;
      return [{ type: 'drew', seat, card: cardAt(game, depth), depth }];
    },
  },
};

const ruleOf = (move: Move) => MOVES[move.type] as MoveRule<Move['type']>;

export const notPlaying = ({ status }: Game): Refusal => refusal(status === 'lobby' ? 'not-started' : 'match-over');

/** Why the seat may not make this move now, or null if it may. The machine's guard and `legal` both ask this. */
export function checkMove(game: Game, seat: number, move: Move): Refusal | null {
  const { prompt } = game;
  if (!prompt) return notPlaying(game);
  if (!(seat in game.seats)) return refusal('not-seated');
  if (game.answered.includes(seat)) return refusal('stale-prompt');
  if (!prompt.seats.includes(seat) && !(move.type === 'play' && mayInterrupt(game, seat, move.cards))) {
    return refusal('not-asked');
  }
  const rule = ruleOf(move);
  if (!rule.answers.includes(prompt.kind)) return refusal('wrong-move');
  return rule.check?.(game, seat, move) ?? null;
}

/** The direct outcome of a move that has passed its check. */
export const moveFacts = (game: Game, seat: number, move: Move): Fact[] => ruleOf(move).facts(game, seat, move);
