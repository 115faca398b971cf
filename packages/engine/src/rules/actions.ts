// What each primitive does. Every card and combo is played out by this file.
import type { Fact, Pending, PromptKind } from '@ninelives/events';
import { EFFECTS } from '../cards/index.ts';
import type { Step, StepOf } from '../cards/steps.ts';
import { pick, shuffled } from '../chance/random.ts';
import { chanceStream } from '../chance/streams.ts';
import type { Game } from '../state/game.ts';
import { handOf, holds, holdsAny, isAlive, knownCards, nextLiving, seatsWhere } from '../state/seats.ts';
import { attack, endOneTurn, passTurn } from './turns.ts';

const topCards = (game: Game, count: number) => knownCards(game.drawPile.slice(0, count));

const FACTS: { [Name in Step['do']]: (game: Game, action: Pending, step: StepOf<Name>) => Fact[] } = {
  look: (game, { seat }, { count }) => [{ type: 'foresaw', seat, cards: topCards(game, count) }],
  peek: (game, { seat }) => [{ type: 'dug', seat, card: topCards(game, 1)[0] }],
  // What these two bring about is recorded by the moves that answer their prompts.
  ask: () => [],
  collect: () => [],
  shuffle: (game) => [{ type: 'shuffled', drawPile: shuffled(knownCards(game.drawPile), chanceStream(game)) }],
  'draw-bottom': (game, { seat }) => [{ type: 'drew', seat, card: game.drawPile.at(-1) ?? undefined, from: 'bottom' }],
  'end-turn': (game, _action, { all }) => (all ? passTurn(game) : endOneTurn(game)),
  attack: (game, { target }, { turns, perDead }) =>
    attack(game, target ?? nextLiving(game, game.turn), perDead ? turns * game.dead.length : turns),
  reverse: (game, { seat }) => [{ type: 'reversed', seat, direction: game.direction === 1 ? -1 : 1 }],
  steal(game, { seat, target }) {
    if (target === null || !holdsAny(game, target)) return [{ type: 'missed', seat }];
    // Sorted, so that the outcome does not depend on an order that no rule promises.
    return [{ type: 'stole', seat, target, card: pick(knownCards(handOf(game, target)).sort(), chanceStream(game)) }];
  },
  demand: (game, { seat, target, name }) =>
    target !== null && name !== null && holds(game, target, name)
      ? [{ type: 'took', seat, target, card: name }]
      : [{ type: 'missed', seat }],
  retrieve: (_game, { seat, name }) => (name === null ? [] : [{ type: 'retrieved', seat, card: name }]),
  watch: (_game, { seat }) => [{ type: 'watched', seat }],
};

export const stepFacts = (game: Game, action: Pending, step: Step): Fact[] =>
  (FACTS[step.do] as (game: Game, action: Pending, step: Step) => Fact[])(game, action, step);

/** The step of this kind in the action under way. */
export const pendingStep = <Name extends Step['do']>({ pending }: Pick<Game, 'pending'>, name: Name) =>
  pending ? EFFECTS[pending.effect].steps.find((step): step is StepOf<Name> => step.do === name) : undefined;

/** The seats that must give a card for the action under way. */
export function givers(game: Game): number[] {
  const { pending } = game;
  const from = pendingStep(game, 'collect')?.from;
  if (!pending || !from) return [];
  const owesCard = {
    target: (seat: number) => seat === pending.target,
    living: (seat: number) => isAlive(game, seat) && seat !== pending.seat,
    dead: (seat: number) => !isAlive(game, seat),
  }[from];
  return seatsWhere(game, (seat) => owesCard(seat) && holdsAny(game, seat));
}

const promptOf = (step: Step): PromptKind | null =>
  step.do === 'ask' ? step.prompt : step.do === 'collect' ? 'give' : null;

/** Where an action stops: at a prompt, or at a draw, which ends it. */
export type Halt = PromptKind | 'draw';

export function haltAfter(game: Game, step: Step): Halt | null {
  if (step.do === 'draw-bottom') return 'draw';
  return step.do === 'collect' && givers(game).length === 0 ? null : promptOf(step);
}

/** What is left of the pending action: all of it or, once a prompt of its own is answered, the steps after that one. */
export function stepsLeft({ pending, prompt }: Game): readonly Step[] {
  const steps = pending ? EFFECTS[pending.effect].steps : [];
  return steps.slice(steps.findIndex((step) => promptOf(step) === prompt?.kind) + 1);
}
