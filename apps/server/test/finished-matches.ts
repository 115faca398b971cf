// Whole matches between accounts, stored in one append, with the outcome and the time that a test asks for.
import { randomUUID } from 'node:crypto';
import { create, decide, fold, legalMoves, seedFromText } from '@ninelives/engine';
import { DEFAULT_CLOCK } from '@ninelives/events';
import { vi } from 'vitest';

/** The commands of a match in which every seat takes the first legal move, and the state that they lead to. */
function script(settings, players, away, at) {
  let game = fold([create({ ...settings, at })]);
  const commands = [];
  const run = (command) => {
    commands.push({ ...command, at });
    game = decide(game, commands.at(-1)).game;
  };
  for (const player of players) {
    run(player ? { type: 'join', player, name: 'Player' } : { type: 'add-bot', name: 'Bot', level: 'easy' });
  }
  for (const player of away) run({ type: 'leave', seat: players.indexOf(player) });
  while (game.prompt) {
    const [seat] = game.prompt.seats;
    const by = players[seat] && !away.includes(players[seat]) ? 'player' : 'bot';
    run({ type: 'move', seat, by, prompt: game.prompt.id, move: legalMoves(game, seat)[0] });
  }
  return { commands, game };
}

/** `players` are ids, or null for a bot. The first wins unless a `seed` is given. It ends `later` ms from now. */
export async function storeFinishedMatch({ services }, players, { away = [], later = 0, ...chosen } = {}) {
  const match = randomUUID();
  const table = { match, edition: 'original', visibility: 'public', seats: players.length, host: null };
  for (let attempt = 0; ; attempt++) {
    const settings = { ...table, clock: DEFAULT_CLOCK, seed: seedFromText(`attempt ${attempt}`), ...chosen };
    const { commands, game } = script(settings, players, away, services.clock.now() + later);
    if (game.winner !== 0 && !chosen.seed) continue;
    // Time in a log never runs backwards, so a match that ends in the past must be created there too.
    const createdAt = services.clock.now() + Math.min(0, later);
    const clock = vi.spyOn(services.clock, 'now').mockReturnValue(createdAt);
    const stored = services.matches.create(settings, (proposal) => commands.map((command) => proposal.decide(command)));
    clock.mockRestore();
    await stored;
    return match;
  }
}
