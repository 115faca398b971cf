// Sealed logs for the viewer's tests. Moves are picked at random, so that no test depends on what a bot likes to do.
import { createHash } from 'node:crypto';
import {
  create,
  decide,
  dueCommand,
  evolvePerspectives,
  foldPerspectives,
  legalMoves,
  perspectiveOf,
} from '@ninelives/engine';
import { chainEvents, chainOf, DEFAULT_CLOCK, portableSigner } from '@ninelives/events';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** How much likelier than a draw each move is, so that matches last and hold some of everything. */
const WEIGHTS = { draw: 1, play: 0.12, nope: 0.7, pass: 1, defuse: 9, explode: 1, hide: 1, give: 1, dig: 1 };

/** A whole match between named players, one move in twenty of which is left to the clock. */
export function randomLog({ edition = 'zombie', names = ['Ana', 'Bo', 'Cy'], seed = 'seed' } = {}) {
  let rolls = 0;
  const roll = () => (Number.parseInt(sha256(`${seed} ${rolls++}`).slice(0, 8), 16) + 1) / 2 ** 32;
  const settings = { match: `match-${sha256(seed).slice(0, 8)}`, seed: sha256(seed), at: 1_800_000_000_000 };
  const rest = { edition, seats: names.length, clock: DEFAULT_CLOCK, visibility: 'public', host: null };
  const log = [create({ ...settings, ...rest })];
  let table = foldPerspectives(log);

  function run(command) {
    const { events, refused } = decide(table.game, { at: table.game.at + 900, ...command });
    if (refused) throw new Error(`${JSON.stringify(command)} was refused as ${refused.code}`);
    log.push(...events);
    table = evolvePerspectives(table, events);
  }

  function randomMove({ id, seats: [seat] }) {
    const ranked = legalMoves(perspectiveOf(table, seat), seat)
      .map((move) => ({ move, rank: roll() ** (1 / WEIGHTS[move.type]) }))
      .sort((one, other) => other.rank - one.rank);
    return { type: 'move', seat, prompt: id, move: ranked[0].move, by: 'player', id: `move-${log.length}` };
  }

  for (const [seat, name] of names.entries()) run({ type: 'join', name, player: `player-${seat}` });
  while (table.game.prompt) {
    const { prompt } = table.game;
    run(roll() < 0.05 ? dueCommand(table, prompt.deadline) : randomMove(prompt));
  }
  const writer = { match: settings.match, link: chainOf(settings.seed), signer: portableSigner(sha256('key')) };
  return chainEvents(writer, '', log);
}

/** The first of a row of random logs that holds an event of each of these types. */
export function logWith(types, settings = {}) {
  for (let attempt = 0; attempt < 100; attempt++) {
    const log = randomLog({ ...settings, seed: `${settings.seed} ${attempt}` });
    if (types.every((type) => log.some((event) => event.type === type))) return log;
  }
  throw new Error(`No match held all of ${types}.`);
}

/** The events with `seq` counting from 1 again, after some were cut or added. */
export const renumbered = (events) => events.map((event, index) => ({ ...event, seq: index + 1 }));
