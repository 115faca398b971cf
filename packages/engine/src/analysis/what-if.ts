import type { BotLevel, Move, Refusal, UnchainedEvent } from '@ninelives/events';
import { dueAt, dueCommand } from '../clock/schedule.ts';
import { decide } from '../machine/decide.ts';
import type { Command } from '../rules/commands.ts';
import { evolvePerspectives, foldPerspectives, type Perspectives, perspectiveOf } from '../secrecy/perspectives.ts';
import { redact } from '../secrecy/redact.ts';
import { fold } from '../state/evolve.ts';
import type { Game, Seat } from '../state/game.ts';
import { beliefAfter } from './beliefs.ts';
import type { Standpoint } from './odds.ts';
import { resumableSeq } from './resuming.ts';
import { imaginedWorlds } from './worlds.ts';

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
    const { seat, seq, truth, seed } = settings;
    const past = log.slice(0, resumableSeq(log, seq) ?? 1);
    const { prompt, seats } = fold(past);
    if (!prompt) throw new RangeError('This match has no move to play on from.');
    if (!(seat in seats)) throw new RangeError(`There is no seat ${seat}.`);
    this.#table = reseated(truth ? foldPerspectives(past) : imaginedWorlds(beliefAfter(past, seat))(seed), settings);
    this.#seat = seat;
  }

  /** The match as the player knows it. */
  get game(): Game {
    return perspectiveOf(this.#table, this.#seat);
  }

  get awaitsBot(): boolean {
    return this.game.prompt?.seats.some((seat) => seat !== this.#seat) ?? false;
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
    const command = this.awaitsBot && dueCommand(this.#table, dueAt(this.#table.game) ?? 0);
    const update = command && this.#run(command);
    if (!update || 'code' in update) throw new Error('No bot could move.');
    return update;
  }
}
