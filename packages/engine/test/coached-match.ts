// Matches in which seat 0 is a player who moves like the medium bot, but for what a test wants done differently.
import { chainEvents, chainOf, portableSigner } from '@ninelives/events';
import { botMove } from '../src/bots/bot.ts';
import { decide } from '../src/machine/decide.ts';
import { evolvePerspectives, foldPerspectives, perspectiveOf } from '../src/secrecy/perspectives.ts';
import { viewOf } from '../src/secrecy/view.ts';
import { created, randomFrom } from './random-match.ts';

/** `instead(view, known)` may give seat 0's `{move, by?}`. `swerves` holds the `seq` of each such move. */
export function coachedMatch({
  edition = 'original',
  seats = 2,
  seed = 'coached',
  instead = () => undefined,
  ...rules
} = {}) {
  const log = [created({ edition, seats, seed, ...rules })];
  const random = randomFrom(`${seed}`);
  const swerves = [];
  let table = foldPerspectives(log);

  function run(command) {
    const { events, game, refused } = decide(table.game, { at: table.game.prompt?.deadline ?? 0, ...command });
    if (refused) throw new Error(`${JSON.stringify(command)} was refused as ${refused.code}`);
    log.push(...events);
    table = evolvePerspectives(table, events, game);
  }

  run({ type: 'join', name: 'Ana', player: 'ana' });
  while (!table.game.prompt) run({ type: 'add-bot', name: `Bot ${table.game.seats.length}`, level: 'medium' });
  while (table.game.prompt) {
    const { id, seats: asked } = table.game.prompt;
    const [seat] = asked;
    const view = viewOf(perspectiveOf(table, seat), seat);
    const swerve = seat === 0 ? instead(view, perspectiveOf(table, seat)) : undefined;
    if (swerve) swerves.push(log.length + 1);
    const usual = {
      by: seat === 0 ? 'player' : 'bot',
      move: botMove(perspectiveOf(table, seat), seat, 'medium', random),
    };
    run({ type: 'move', seat, prompt: id, ...usual, ...swerve });
  }
  return { log, swerves };
}

/** The first match of a row in which seat 0 did swerve. */
export function matchWithSwerve(settings) {
  for (let attempt = 0; attempt < 500; attempt++) {
    const match = coachedMatch({ ...settings, seed: `swerve ${attempt}` });
    if (match.swerves.length > 0) return match;
  }
  throw new Error('No match gave seat 0 the occasion.');
}

/** A sealed match in which Ana is well ahead, and explodes with a Zombie Kitten in hand at the event `blunder`. */
export function thrownMatch(match = 'test') {
  const isAhead = ({ hand, seats }) => hand.includes('zombie-kitten') && hand.length > seats[1].cards + 3;
  const instead = (view) => view.prompt.kind === 'kitten' && isAhead(view) && { move: { type: 'explode' } };
  const { log, swerves } = matchWithSwerve({ edition: 'zombie', instead });
  const [{ seed }] = log;
  const writer = { match, link: chainOf(seed), signer: portableSigner('01'.repeat(32)) };
  return { log: chainEvents(writer, '', log.with(0, { ...log[0], match })), blunder: swerves[0] };
}
