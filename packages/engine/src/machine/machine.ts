import type { Fact, Move, PromptKind } from '@ninelives/events';
import { assign, setup } from 'xstate';
import { chanceStream } from '../chance/streams.ts';
import { deal } from '../editions/deal.ts';
import type { Halt } from '../rules/actions.ts';
import type { Command } from '../rules/commands.ts';
import { ask, seatsToAsk } from '../rules/prompts.ts';
import { drawnKitten, endOneTurn, explode, passTurn } from '../rules/turns.ts';
import { type Game, isNoped } from '../state/game.ts';
import { type Decision, performed, recorded } from './decision.ts';

/** A move triggers the machine by its own type, so that each prompt lists the moves that answer it. */
export interface Trigger {
  type: Move['type'] | Exclude<Command['type'], 'move'>;
  command: Command;
}

const change = (next: (decision: Decision, command: Command) => Decision) =>
  assign<Decision, Trigger, undefined, Trigger, never>(({ context, event }) => next(context, event.command));

const record = (rule: (game: Game, command: Command) => Fact[]) =>
  change((decision, command) => recorded(decision, command.at, rule(decision.game, command)));

const when =
  (test: (game: Game, halt: Halt | null) => boolean) =>
  ({ context }: { context: Decision }) =>
    test(context.game, context.halt);

const someoneToAsk = (kind: PromptKind) => when((game) => seatsToAsk(game, kind).length > 0);
const haltsAt = (place: Halt) => when((_game, halt) => halt === place);
const opens = (kind: PromptKind) => record((game) => ask(game, kind));

const flow = setup({
  types: { context: {} as Decision, events: {} as Trigger },
  guards: {
    isFull: when((game) => game.seats.length === game.capacity),
    othersAsked: when((game) => game.prompt?.seats.length !== 0),
    someoneMayNope: someoneToAsk('nope'),
    someoneMayWatch: someoneToAsk('clairvoyance'),
    isNoped: when((game) => isNoped(game.pending)),
    isDone: when((game, halt) => halt === null && game.kittens === 0),
    isBeforeHiding: when((_game, halt) => halt === null),
    asksToGive: haltsAt('give'),
    asksToDig: haltsAt('dig'),
    asksToAlter: haltsAt('alter'),
    hasDrawn: haltsAt('draw'),
    isSafe: when((game) => game.kittens === 0),
    kittenKills: when((game) => drawnKitten(game) === 'kills'),
    kittenGoesBack: when((game) => drawnKitten(game) === 'goes-back'),
    oneSurvivor: when((game) => game.dead.length === game.seats.length - 1),
  },
  actions: {
    deal: record((game) => [deal(game.ruleset, game.seats.length, chanceStream(game))]),
    askTurn: opens('turn'),
    askNope: opens('nope'),
    askGive: opens('give'),
    askDig: opens('dig'),
    askAlter: opens('alter'),
    askKitten: opens('kitten'),
    askClairvoyance: opens('clairvoyance'),
    askHide: opens('hide'),
    foil: record(({ pending }) => (pending ? [{ type: 'foiled', seat: pending.seat }] : [])),
    takeSteps: change((decision, { at }) => performed(decision, at)),
    endOneTurn: record(endOneTurn),
    explode: record(explode),
    passTurn: record(passTurn),
    win: record((game) => [{ type: 'won', seat: game.turn }]),
    // Without this, a command with no arrow would be accepted and lead nowhere.
    noArrow: change(({ game }, command) => {
      const what = command.type === 'move' ? command.move.type : command.type;
      throw new Error(`The machine has no arrow for "${what}" at "${game.prompt?.kind ?? game.status}".`);
    }),
  },
});

type State = Parameters<typeof flow.createStateConfig>[0];

const afterDraw = [{ guard: 'isSafe', actions: 'endOneTurn', target: 'turn', reenter: true }, 'threatened'] as const;
const afterCard = [{ guard: 'someoneMayNope', target: 'nope', reenter: true }, 'resolving'] as const;
const afterWindow = [
  { guard: 'isNoped', actions: 'foil', target: 'resuming' },
  { actions: 'takeSteps', target: 'resuming' },
] as const;
const afterSave = [{ guard: 'someoneMayWatch', target: 'clairvoyance' }, 'hide'] as const;
const afterSeating = { guard: 'isFull', target: 'dealing' } as const;
const stay = {};

/** A match rests in these between decisions. */
const prompts: Record<PromptKind, State> = {
  turn: { entry: 'askTurn', on: { draw: afterDraw, play: afterCard } },
  nope: { entry: 'askNope', on: { nope: afterCard, pass: [{ guard: 'othersAsked' }, ...afterWindow] } },
  give: { entry: 'askGive', on: { give: [{ guard: 'othersAsked' }, { actions: 'takeSteps', target: 'resuming' }] } },
  dig: { entry: 'askDig', on: { dig: afterDraw } },
  alter: { entry: 'askAlter', on: { alter: { actions: 'takeSteps', target: 'resuming' } } },
  kitten: { entry: 'askKitten', on: { defuse: afterSave, explode: 'dying' } },
  clairvoyance: {
    entry: 'askClairvoyance',
    on: { play: afterCard, pass: [{ guard: 'othersAsked' }, 'hide'] },
  },
  hide: { entry: 'askHide', on: { hide: { actions: 'endOneTurn', target: 'turn' } } },
};

/**
 * What follows from a command. The command is checked and recorded before it gets here, so that a guard on its arrow sees
 * its outcome. That spares most moves a passing state, each of which costs as much as the rules do.
 */
export const machine = flow.createMachine({
  id: 'match',
  // Every decision brings its own context and state, so these two are never used.
  context: {} as Decision,
  initial: 'over',
  on: { leave: stay, back: stay, extend: stay, '*': { actions: 'noArrow' } },
  states: {
    lobby: {
      on: {
        join: [afterSeating, stay],
        'add-bot': [afterSeating, stay],
        unseat: stay,
        start: 'dealing',
        cancel: 'over',
      },
    },
    dealing: { entry: 'deal', always: 'turn' },

    ...prompts,

    resolving: { always: afterWindow },
    resuming: {
      always: [
        { guard: 'isDone', target: 'turn' },
        { guard: 'asksToGive', target: 'give' },
        { guard: 'asksToDig', target: 'dig' },
        { guard: 'asksToAlter', target: 'alter' },
        { guard: 'hasDrawn', target: 'drawn' },
        { guard: 'isBeforeHiding', target: 'saved' },
        { actions: 'noArrow' },
      ],
    },
    drawn: { always: afterDraw },
    threatened: {
      always: [
        { guard: 'kittenKills', actions: 'explode', target: 'dying' },
        { guard: 'kittenGoesBack', target: 'hide' },
        'kitten',
      ],
    },
    saved: { always: afterSave },
    dying: { entry: 'passTurn', always: [{ guard: 'oneSurvivor', actions: 'win', target: 'over' }, 'turn'] },

    over: {},
  },
});
