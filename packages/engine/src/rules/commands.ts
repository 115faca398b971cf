import { type BotLevel, type Fact, MIN_SEATS, type Move, type Mover, type Refusal, refusal } from '@ninelives/events';
import { deadlineOf } from '../clock/timeouts.ts';
import { dealProblem } from '../editions/problems.ts';
import { type Game, hasEnded } from '../state/game.ts';
import { isPlayedByBot, seatAt, seatOfPlayer } from '../state/seats.ts';
import { isFromNewerVersion } from './creation.ts';
import { checkMove, moveFacts, notPlaying } from './moves.ts';
import { timeAllowed } from './prompts.ts';

/** Something that a player, the host, a bot or the clock asks of a match, at a time in epoch milliseconds. */
export type Command = { at: number } & (
  | { type: 'move'; seat: number; prompt: number; move: Move; by: Mover; id?: string }
  | { type: 'join'; name: string; player: string; entropy?: string }
  | { type: 'add-bot'; name: string; level: BotLevel }
  | { type: 'unseat'; seat: number }
  | { type: 'start' }
  | { type: 'cancel'; reason: 'expired' | 'closed' }
  | { type: 'leave'; seat: number }
  | { type: 'back'; seat: number }
  | { type: 'extend' }
);
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

interface CommandRule<Type extends Command['type']> {
  check: (game: Game, command: CommandOf<Type>) => Refusal | null;
  facts: (game: Game, command: CommandOf<Type>) => Fact[];
}

const MISSED_TURNS_TO_BE_AWAY = 2;

const inLobby = (game: Game) => (game.status === 'lobby' ? null : refusal('already-started'));
const inPlay = (game: Game) => (game.status === 'playing' ? null : notPlaying(game));
const seated = (game: Game, seat: number) => (seat in game.seats ? null : refusal('no-such-seat'));
const due = (game: Game, at: number) => (at >= (deadlineOf(game) ?? at) ? null : refusal('not-due'));

function checkTableSize({ seats, ruleset }: Game): Refusal | null {
  if (seats.length < MIN_SEATS) return refusal('too-few-players');
  const problem = dealProblem(ruleset, seats.length);
  return problem && refusal('cannot-deal', problem.message);
}

const checkLeaveOrReturn = (game: Game, { seat }: { seat: number }) =>
  inPlay(game) ?? (game.seats[seat]?.player ? null : refusal('not-seated'));

const comeBack = (game: Game, seat: number): Fact[] => (seatAt(game, seat).away ? [{ type: 'returned', seat }] : []);

function checkMover(game: Game, { seat, by, at }: CommandOf<'move'>): Refusal | null {
  if (by === 'clock') return due(game, at);
  if (by === 'bot') return isPlayedByBot(game, seat) ? null : refusal('not-automated');
  return seatAt(game, seat).player === null ? refusal('not-seated') : null;
}

function recordMove(game: Game, { seat, move, by, id }: CommandOf<'move'>): Fact[] {
  const facts = moveFacts(game, seat, move);
  facts[0] = Object.assign({}, facts[0], id === undefined ? { by, move } : { by, move, moveId: id });
  if (by === 'player') return [...comeBack(game, seat), ...facts];
  const missesOneTooMany =
    game.prompt?.kind === 'turn' &&
    !isPlayedByBot(game, seat) &&
    seatAt(game, seat).missedTurns + 1 >= MISSED_TURNS_TO_BE_AWAY;
  return missesOneTooMany ? [...facts, { type: 'departed', seat, reason: 'timeouts' }] : facts;
}

const COMMANDS: { [Type in Command['type']]: CommandRule<Type> } = {
  move: {
    check(game, command) {
      if (game.prompt && game.prompt.id !== command.prompt) return refusal('stale-prompt');
      return checkMove(game, command.seat, command.move) ?? checkMover(game, command);
    },
    facts: recordMove,
  },
  join: {
    check: inLobby,
    facts: (game, { name, player, entropy }) =>
      seatOfPlayer(game, player) === null
        ? [{ type: 'joined', seat: game.seats.length, name, player, ...(entropy !== undefined && { entropy }) }]
        : [],
  },
  'add-bot': {
    check: inLobby,
    facts: (game, { name, level }) => [{ type: 'joined', seat: game.seats.length, name, player: null, level }],
  },
  unseat: {
    check: (game, { seat }) => inLobby(game) ?? seated(game, seat),
    facts: (_game, { seat }) => [{ type: 'unseated', seat }],
  },
  start: {
    check: (game) => inLobby(game) ?? checkTableSize(game),
    facts: () => [],
  },
  cancel: {
    check: (game, { reason, at }) => inLobby(game) ?? (reason === 'expired' ? due(game, at) : null),
    facts: (_game, { reason }) => [{ type: 'cancelled', reason }],
  },
  leave: {
    check: checkLeaveOrReturn,
    facts: (game, { seat }) => (seatAt(game, seat).away ? [] : [{ type: 'departed', seat, reason: 'left' }]),
  },
  back: { check: checkLeaveOrReturn, facts: (game, { seat }) => comeBack(game, seat) },
  extend: {
    check: (game, { at }) => inPlay(game) ?? due(game, at),
    facts: (game, { at }) =>
      game.prompt ? [{ type: 'extended', deadline: at + timeAllowed(game, game.prompt.kind) }] : [],
  },
};

const ruleOf = (command: Command) => COMMANDS[command.type] as CommandRule<Command['type']>;

export function checkCommand(game: Game, command: Command): Refusal | null {
  if (isFromNewerVersion(game)) return refusal('newer-version');
  return hasEnded(game) ? refusal('match-over') : ruleOf(command).check(game, command);
}

export const commandFacts = (game: Game, command: Command): Fact[] => ruleOf(command).facts(game, command);
