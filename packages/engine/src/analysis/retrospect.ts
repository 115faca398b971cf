import type { UnchainedEvent } from '@ninelives/events';
import { hasTag } from '../cards/index.ts';
import { kittenChance } from '../knowledge/chances.ts';
import { imaginedWorlds } from '../knowledge/worlds.ts';
import { pendingStep } from '../rules/actions.ts';
import { redact, type Viewer } from '../secrecy/redact.ts';
import type { Game } from '../state/game.ts';
import { isMove, type MoveEvent } from '../story/actions.ts';
import { foldsOf } from './odds.ts';
import { Position } from './rollouts/position.ts';

/** How much likelier a rival who has seen the top card is to get out of its way if it is a kitten. */
const TELL = 12;

const MOVES_THE_TOP: readonly UnchainedEvent['type'][] = ['dealt', 'drew', 'shuffled', 'hid', 'altered'];

/** A match as one viewer lived it. It keeps only the events that the viewer was sent, so it holds no hindsight. */
export class Retrospect<Who extends Viewer = Viewer> {
  readonly viewer: Who;
  readonly events: readonly UnchainedEvent[];
  readonly moves: readonly MoveEvent[];
  readonly #folds: readonly Game[];

  constructor(log: readonly UnchainedEvent[], viewer: Who) {
    this.viewer = viewer;
    this.events = log.map((event) => redact(event, viewer));
    this.moves = this.events.filter(isMove);
    this.#folds = foldsOf(log, { seat: viewer, truth: false });
  }

  /** What the viewer knew just before event `seq`. */
  before(seq: number): Game {
    const known = this.#folds[seq - 2];
    if (!known) throw new RangeError(`Nothing comes before event ${seq}.`);
    return known;
  }

  /** Whether a rival has tried to avoid the top card after seeing it. */
  #hasTell(seq: number): boolean {
    const past = this.events.slice(0, seq - 1);
    return past.slice(past.findLastIndex(({ type }) => MOVES_THE_TOP.includes(type))).some((event) => {
      if (event.type !== 'played' || event.seat === this.viewer) return false;
      const hadLooked = this.before(event.seq).hunches.lookers.some(({ seat }) => seat === event.seat);
      return hadLooked && (hasTag(event.effect, 'dodge') || hasTag(event.effect, 'shuffle'));
    });
  }

  /** The odds of a kitten, raised by a tell, since it would be unfair to fault a player for reading one. */
  riskBefore(seq: number, depth = 0): number {
    const chance = kittenChance(this.before(seq), depth);
    return depth === 0 && chance < 1 && this.#hasTell(seq) ? (TELL * chance) / (1 + (TELL - 1) * chance) : chance;
  }

  /** Seeds the rollouts from public facts: the match's own seed would give its hidden cards away. */
  labelOf(seq: number): string {
    return `${this.before(seq).id}:${this.viewer}:${seq}`;
  }

  positionBefore(seq: number): Position {
    const known = this.before(seq);
    const depth = pendingStep(known, 'draw-bottom')
      ? known.drawPile.length - 1
      : Math.max(known.drawPile.indexOf(null), 0);
    return new Position(imaginedWorlds(known, this.viewer, depth), this.riskBefore(seq, depth), this.labelOf(seq));
  }
}
