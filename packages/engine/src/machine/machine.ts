import type { Fact, Move, PromptKind, Refusal, UnchainedEvent } from '@ninelives/events';
import { assign, setup } from 'xstate';
import { chanceStream } from '../chance/streams.ts';
import { deal } from '../editions/deal.ts';
import { type Command, checkCommand, commandFacts } from '../rules/commands.ts';
import { resolveAction } from '../rules/effects.ts';
import { ask, seatsToAsk } from '../rules/prompts.ts';
import { endOneTurn, passTurn } from '../rules/turns.ts';
import { evolveAll } from '../state/evolve.ts';
import type { Game } from '../state/game.ts';
import { editionOf } from '../state/seats.ts';

/** One decision in the making. */
export interface Decision {
  game: Game;
  events: UnchainedEvent[];
  refused: Refusal | null;
}

/** A move triggers the machine by its own type, so that each prompt lists the moves that answer it. */
export interface Trigger {
  type: Move['type'] | Exclude<Command['type'], 'move'>;
  command: Command;
}

/** Runs a rule and folds its events in at once, so that later guards see them. */
const record = (rule: (game: Game, command: Command) => Fact[]) =>
  assign<Decision, Trigger, undefined, Trigger, never>(({ context, event: { command } }) => {
    const { game, events } = context;
    const fresh = rule(game, command).map((fact, index) => ({ seq: game.seq + 1 + index, at: command.at, ...fact }));
    return { game: evolveAll(game, fresh), events: [...events, ...fresh] };
  });

const when =
  (test: (game: Game) => boolean) =>
  ({ context }: { context: Decision }) =>
    test(context.game);

const someoneToAsk = (kind: PromptKind) => when((game) => seatsToAsk(game, kind).length > 0);

const accept = (target?: string) => ({ guard: 'isLegal', actions: 'recordCommand', target }) as const;

/** The flow of a match. States that ask are the prompts; the others are passed through within one decision. */
export const machine = setup({
  types: { context: {} as Decision, events: {} as Trigger },
  guards: {
    isLegal: ({ context, event }) => checkCommand(context.game, event.command) === null,
    isFull: when((game) => game.seats.length === game.capacity),
    allAnswered: when((game) => game.prompt?.seats.length === 0),
    someoneMayNope: someoneToAsk('nope'),
    someoneMustGive: someoneToAsk('give'),
    someoneMayWatch: someoneToAsk('clairvoyance'),
    isNoped: when((game) => (game.pending?.nopes ?? 0) % 2 === 1),
    isDigging: when((game) => game.pending?.effect === 'dig-deeper'),
    kittenOnTable: when((game) => game.kittens > 0),
    oneSurvivor: when((game) => game.dead.length === game.seats.length - 1),
  },
  actions: {
    recordCommand: record(commandFacts),
    refuse: assign({ refused: ({ context, event }) => checkCommand(context.game, event.command) }),
    deal: record((game) => [deal(editionOf(game), game.seats.length, chanceStream(game))]),
    askTurn: record((game) => ask(game, 'turn')),
    askNope: record((game) => ask(game, 'nope')),
    askGive: record((game) => ask(game, 'give')),
    askDig: record((game) => ask(game, 'dig')),
    askKitten: record((game) => ask(game, 'kitten')),
    askClairvoyance: record((game) => ask(game, 'clairvoyance')),
    askHide: record((game) => ask(game, 'hide')),
    foil: record(({ pending }) => (pending ? [{ type: 'foiled', seat: pending.seat }] : [])),
    resolveAction: record(resolveAction),
    endOneTurn: record(endOneTurn),
    passTurn: record(passTurn),
    win: record((game) => [{ type: 'won', seat: game.turn }]),
  },
}).createMachine({
  id: 'match',
  // Every decision brings its own context and state, so these two are never used.
  context: {} as Decision,
  initial: 'over',
  on: { leave: accept(), back: accept(), extend: accept(), '*': { actions: 'refuse' } },
  states: {
    lobby: {
      on: {
        join: accept('seating'),
        'add-bot': accept('seating'),
        unseat: accept(),
        start: accept('dealing'),
        cancel: accept('over'),
      },
    },
    seating: { always: [{ guard: 'isFull', target: 'dealing' }, 'lobby'] },
    dealing: { entry: 'deal', always: 'turn' },

    turn: { entry: 'askTurn', on: { draw: accept('drawn'), play: accept('opening') } },
    drawn: {
      always: [
        { guard: 'kittenOnTable', target: 'kitten' },
        { actions: 'endOneTurn', target: 'turn' },
      ],
    },

    opening: { always: [{ guard: 'someoneMayNope', target: 'nope' }, 'resolving'] },
    nope: {
      entry: 'askNope',
      on: { nope: accept('opening'), pass: accept() },
      always: { guard: 'allAnswered', target: 'resolving' },
    },
    resolving: {
      always: [
        { guard: 'isNoped', actions: 'foil', target: 'resuming' },
        { guard: 'someoneMustGive', target: 'give' },
        { guard: 'isDigging', actions: 'resolveAction', target: 'dig' },
        { actions: 'resolveAction', target: 'resuming' },
      ],
    },
    give: {
      entry: 'askGive',
      on: { give: accept() },
      always: { guard: 'allAnswered', actions: 'resolveAction', target: 'turn' },
    },
    dig: { entry: 'askDig', on: { dig: accept('drawn') } },
    resuming: { always: [{ guard: 'kittenOnTable', target: 'saved' }, 'turn'] },

    kitten: { entry: 'askKitten', on: { defuse: accept('saved'), explode: accept('dying') } },
    saved: { always: [{ guard: 'someoneMayWatch', target: 'clairvoyance' }, 'hide'] },
    clairvoyance: {
      entry: 'askClairvoyance',
      on: { play: accept('opening'), pass: accept() },
      always: { guard: 'allAnswered', target: 'hide' },
    },
    hide: { entry: 'askHide', on: { hide: { ...accept('turn'), actions: ['recordCommand', 'endOneTurn'] } } },
    dying: { entry: 'passTurn', always: [{ guard: 'oneSurvivor', actions: 'win', target: 'over' }, 'turn'] },

    over: {},
  },
});
