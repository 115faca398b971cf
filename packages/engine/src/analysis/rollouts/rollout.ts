import { type BotLevel, isFaceUp, type Move, type Prompt, type UnchainedEvent } from '@ninelives/events';
import { botInterruption, botMove, holdsNowCard } from '../../bots/bot.ts';
import type { Random } from '../../chance/random.ts';
import type { World } from '../../knowledge/worlds.ts';
import { PROMPTS } from '../../prompts/index.ts';
import { checkMove } from '../../rules/moves.ts';
import { redactor } from '../../secrecy/redact.ts';
import { draftOf } from '../../state/draft.ts';
import { evolveAll } from '../../state/evolve.ts';
import type { Game } from '../../state/game.ts';
import { holds, isPlayedByBot } from '../../state/seats.ts';
import { quickDecide } from './quick-decide.ts';
import { quickRandom } from './quick-random.ts';

/** Every seat of a rollout is played at this level. */
export const ROLLOUT_LEVEL: BotLevel = 'medium';

export interface SeatMove {
  seat: number;
  move: Move;
}

const PASS: Move = { type: 'pass' };

/** How many cards past its horizon a rollout goes on while it waits for a quiet moment. */
const PATIENCE = 5;

/** The evaluator does not look at the pile, so it is asked only when no seat knows what is coming. */
const isQuiet = ({ hunches, drawPile }: Game) => hunches.lookers.length === 0 && !isFaceUp(drawPile[0]);

/** Bots play a world on, each from what its own seat knows. Every move is decided by the engine's own rules. */
export class Rollout {
  game: Game;
  /** How many moves the engine has decided, which is the measure of work. */
  moves = 0;
  #draws = 0;
  #isNewTurn = false;
  readonly #world: World;
  readonly #luck: number;
  readonly #events: ((seat: number) => UnchainedEvent)[] = [];
  readonly #folds: { known: Game; read: number }[] = [];
  readonly #streams: Random[] = [];

  /** `luck` seeds the bots. */
  constructor(world: World, luck: number) {
    this.game = world.game;
    this.#world = world;
    this.#luck = luck;
  }

  play({ seat, move }: SeatMove): void {
    const { at, prompt } = this.game;
    const by = isPlayedByBot(this.game, seat) ? 'bot' : 'player';
    const { events, game } = quickDecide(this.game, { type: 'move', at, seat, prompt: prompt?.id ?? 0, move, by });
    this.game = game;
    this.moves++;
    this.#isNewTurn = false;
    for (const event of events) {
      if (event.type === 'drew') this.#draws++;
      else if (event.type === 'advanced') this.#isNewTurn = true;
      if (event.type !== 'passed') this.#events.push(redactor(event));
    }
  }

  /** Plays on to the first quiet start of a turn after so many cards have been drawn in all, or to the end. */
  playUntil(draws: number, level = ROLLOUT_LEVEL): void {
    for (let { prompt } = this.game; prompt; { prompt } = this.game) {
      if (this.#isNewTurn && this.#draws >= draws + (isQuiet(this.game) ? 0 : PATIENCE)) return;
      this.play(this.#interruption(prompt, level) ?? this.#answer(prompt, level));
    }
  }

  /** Finishes the action under way, and then makes this move too, if the seat is still on the same turn and may. */
  followWith({ seat, move }: SeatMove): void {
    for (let { prompt } = this.game; prompt && prompt.kind !== 'turn'; { prompt } = this.game) {
      this.play(this.#answer(prompt, ROLLOUT_LEVEL));
    }
    if (!this.#isNewTurn && checkMove(this.game, seat, move) === null) this.play({ seat, move });
  }

  get draws(): number {
    return this.#draws;
  }

  /** A seat catches up on the events only when it has something to decide. */
  #knownTo(seat: number): Game {
    const fold = this.#folds[seat] ?? { known: this.#world.knownTo(seat), read: 0 };
    const unread = this.#events.slice(fold.read).map((shownTo) => shownTo(seat));
    const known = unread.length > 0 ? evolveAll(fold.known, unread) : fold.known;
    this.#folds[seat] = { known, read: this.#events.length };
    return known;
  }

  /** Each seat has its own stream, and another for hiding, so that rollouts of one world stay alike for longer. */
  #randomOf(seat: number, { kind }: Prompt): Random {
    const stream = 2 * seat + Number(kind === 'hide');
    this.#streams[stream] ??= quickRandom(this.#luck, stream);
    return this.#streams[stream];
  }

  #interruption(prompt: Prompt, level: BotLevel): SeatMove | undefined {
    if (prompt.kind !== 'turn') return undefined;
    for (let seat = 0; seat < this.game.seats.length; seat++) {
      if (!holdsNowCard(this.game, seat)) continue;
      const move = botInterruption(this.#knownTo(seat), seat, level, this.#randomOf(seat, prompt));
      if (move) return { seat, move };
    }
    return undefined;
  }

  /** Most moves are passes, so a window in which all pass is closed with just one. */
  #answer(prompt: Prompt, level: BotLevel): SeatMove {
    const { window } = PROMPTS[prompt.kind];
    for (const seat of prompt.seats) {
      if (window && !holds(this.game, seat, window)) continue;
      const move = botMove(this.#knownTo(seat), seat, level, this.#randomOf(seat, prompt));
      if (move.type !== 'pass') return { seat, move };
    }
    const [seat = 0] = prompt.seats;
    if (prompt.seats.length > 1)
      this.game = Object.assign(draftOf(this.game), { prompt: { ...prompt, seats: [seat] } });
    return { seat, move: PASS };
  }
}
