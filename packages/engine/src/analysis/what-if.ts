import type { BotLevel, Move, Refusal, UnchainedEvent } from '@ninelives/events';
import { happens, randomStream } from '../chance/random.ts';
import { dueCommand } from '../clock/schedule.ts';
import { kittenChance } from '../knowledge/chances.ts';
import { imaginedWorlds } from '../knowledge/worlds.ts';
import { decide } from '../machine/decide.ts';
import type { Command } from '../rules/commands.ts';
import { evolvePerspectives, foldPerspectives, type Perspectives, perspectiveOf } from '../secrecy/perspectives.ts';
import { redact } from '../secrecy/redact.ts';
import { fold } from '../state/evolve.ts';
import type { Game, Seat } from '../state/game.ts';
import type { Standpoint } from './odds.ts';
import { resumableSeq } from './resuming.ts';

export interface WhatIfSettings extends Standpoint {
  seq: number;
  /** Of the bots that take the other seats. */
  level: BotLevel;
  /** Deals the unseen cards again. With `truth` the match's own seed goes on, so the same moves meet the same luck. */
  seed: string;
}

/** What the player is shown after a move. */
export interface WhatIfUpdate {
  game: Game;
  events: UnchainedEvent[];
}

function dealtAgain(past: readonly UnchainedEvent[], { seat, seed }: WhatIfSettings): Perspectives {
  const known = fold(past.map((event) => redact(event, seat)));
  const random = randomStream(seed, 'world');
  const { game, knownTo } = imaginedWorlds(known, seat)(random, happens(kittenChance(known), random), seed);
  return { game, spectator: knownTo(null), seats: game.seats.map((_, other) => knownTo(other)) };
}

function reseated(table: Perspectives, { seat, level }: WhatIfSettings): Perspectives {
  const seats = table.game.seats.map(
    (old, index): Seat => ({
      ...old,
      away: false,
      missedTurns: 0,
      ...(index === seat ? { player: old.player ?? 'what-if', level: null } : { player: null, level }),
    }),
  );
  const seated = (game: Game) => ({ ...game, seats });
  return { game: seated(table.game), spectator: seated(table.spectator), seats: table.seats.map(seated) };
}

/** A match played on from a step of a log, by one player against bots. It has no clock, no chain and no log. */
export class WhatIfMatch {
  #table: Perspectives;
  readonly #seat: number;

  constructor(log: readonly UnchainedEvent[], settings: WhatIfSettings) {
    const { seat, seq, truth } = settings;
    const past = log.slice(0, resumableSeq(log, seq) ?? 1);
    const { prompt, seats } = fold(past);
    if (!prompt) throw new RangeError('This match has no move to play on from.');
    if (!(seat in seats)) throw new RangeError(`There is no seat ${seat}.`);
    this.#table = reseated(truth ? foldPerspectives(past) : dealtAgain(past, settings), settings);
    this.#seat = seat;
  }

  /** The match as the player knows it. */
  get game(): Game {
    return perspectiveOf(this.#table, this.#seat);
  }

  /** A bot's answer, or its play out of turn, once its pause is over. */
  #botCommand(): Command | null {
    const { askedAt, clock } = this.#table.game;
    const command = dueCommand(this.#table, askedAt + clock.botMs);
    return command?.type === 'move' && command.by === 'bot' ? command : null;
  }

  get awaitsBot(): boolean {
    return this.#botCommand() !== null;
  }

  #run(command: Command): WhatIfUpdate | Refusal {
    const { events, game, refused } = decide(this.#table.game, command);
    if (refused) return refused;
    this.#table = evolvePerspectives(this.#table, events, game);
    return { game: this.game, events: events.map((event) => redact(event, this.#seat)) };
  }

  move(move: Move, prompt: number): WhatIfUpdate | Refusal {
    return this.#run({ type: 'move', at: this.game.at, seat: this.#seat, prompt, move, by: 'player' });
  }

  /** Lets one bot move, which `awaitsBot` must allow. */
  moveBot(): WhatIfUpdate {
    const command = this.#botCommand();
    const update = command && this.#run(command);
    if (!update || 'code' in update) throw new Error('No bot could move.');
    return update;
  }
}
