// Lets a test read as the rule that it checks: given(edition, position).seat(0).plays('attack').allPass().
import { isFaceUp, KITTEN } from '@ninelives/events';
import { dueCommand } from '../src/clock/schedule.ts';
import { decide } from '../src/machine/decide.ts';
import { gameFrom, impossibilityOf, nextInWindow, positionOf } from '../src/positions/index.ts';
import { evolvePerspectives, perspectiveOf } from '../src/secrecy/perspectives.ts';
import { redact } from '../src/secrecy/redact.ts';
import { viewOf } from '../src/secrecy/view.ts';

export { KITTEN };

/** At the start of a position, each viewer knows its own hand and no other hidden card. */
function perspectivesAt(game) {
  const faceDown = (cards) => cards.map(() => null);
  const knownTo = (viewer) => ({
    ...game,
    seed: null,
    hands: game.hands.map((hand, seat) => (seat === viewer ? hand : faceDown(hand))),
    drawPile: game.drawPile.map((card, depth) => (depth === 0 && isFaceUp(card) ? card : null)),
  });
  return { game, spectator: knownTo(null), seats: game.seats.map((_, seat) => knownTo(seat)) };
}

const verbs = (make) => ({
  moves: make,
  draws: () => make({ type: 'draw' }),
  /** One card or a list of them, then `{target, name}`. */
  plays: (cards, choices = {}) => make({ type: 'play', cards: [cards].flat(), ...choices }),
  nopes: () => make({ type: 'nope' }),
  passes: () => make({ type: 'pass' }),
  /** Takes `{card, revive}`. */
  defuses: (choices = {}) => make({ type: 'defuse', ...choices }),
  explodes: () => make({ type: 'explode' }),
  hides: (...positions) => make({ type: 'hide', positions }),
  gives: (card) => make({ type: 'give', card }),
  alters: (...order) => make({ type: 'alter', order }),
  keeps: () => make({ type: 'dig', keep: true }),
  digsOn: () => make({ type: 'dig', keep: false }),
});

export class Table {
  /** Every whole event since the table was set. */
  events = [];
  /** Those of the last command alone. */
  latest = [];

  constructor(perspectives) {
    this.perspectives = perspectives;
  }

  get game() {
    return this.perspectives.game;
  }

  get position() {
    return positionOf(this.game);
  }

  view(viewer) {
    return viewOf(perspectiveOf(this.perspectives, viewer), viewer);
  }

  /** The events of one type, whole, or as `viewer` (null for a spectator) gets them. */
  eventsOf(type, viewer = undefined) {
    const events = this.events.filter((event) => event.type === type);
    return viewer === undefined ? events : events.map((event) => redact(event, viewer));
  }

  /** The code with which a command would be refused, or null. The table stays as it is. */
  refusalOf(command) {
    return decide(this.game, { at: this.game.at, ...command }).refused?.code ?? null;
  }

  /** Runs a command, and throws if it is refused. */
  run(command) {
    const { events, game, refused } = decide(this.game, { at: this.game.at, ...command });
    if (refused) throw new Error(`${JSON.stringify(command)} was refused as ${refused.code}`);
    this.perspectives = evolvePerspectives(this.perspectives, events, game);
    this.events.push(...events);
    this.latest = events;
    return this;
  }

  /** `seat(0).draws()` moves and returns the table; `seat(0).tries.draws()` only returns the refusal's code, or null. */
  seat(seat) {
    const command = (move) => ({ type: 'move', seat, prompt: this.game.prompt?.id ?? 0, move, by: 'player' });
    return { ...verbs((move) => this.run(command(move))), tries: verbs((move) => this.refusalOf(command(move))) };
  }

  /** Everyone passes until no window is open. */
  allPass() {
    const seat = nextInWindow(this.game);
    return seat === undefined ? this : this.seat(seat).passes().allPass();
  }

  /** The open prompt runs out, and is answered for every seat that it still asks. */
  timeOut() {
    const { id, deadline } = this.game.prompt;
    while (this.game.prompt?.id === id) this.run(dueCommand(this.perspectives, deadline));
    return this;
  }
}

/** A table at a `turn` prompt, by an edition or `{edition, packs, houseRules}`. With no `drawPile`, the pile is just the kittens that the living seats need. */
export function given(rules, { seed, ...written }) {
  const living = written.hands.length - (written.dead?.length ?? 0);
  const position = { drawPile: Array(living - 1).fill(KITTEN), ...written };
  const impossible = impossibilityOf(typeof rules === 'string' ? { edition: rules } : rules, position);
  if (impossible) throw new Error(`${impossible.field}: ${impossible.problem}`);
  return new Table(perspectivesAt(gameFrom(rules, position, seed)));
}
