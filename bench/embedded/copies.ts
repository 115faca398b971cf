// Matches are played once and then stored again and again under new ids, through the node's own appender.
// That writes the same rows in the same commits as playing them, for a fraction of the CPU.

import { evolveAll, fold, type Game, legalMoves, seedFromText } from '@ninelives/engine';
import { DEFAULT_CLOCK, type MatchEvent, NO_CIRCUMSTANCES } from '@ninelives/events';
import type { MatchServices } from '../../apps/server/src/matches/services.ts';
import { readEvents } from '../../apps/server/src/matches/storage/logs.ts';
import { newId } from '../../apps/server/src/platform/storage/ids.ts';
import { createAccount } from '../../apps/server/src/players/accounts.ts';

const ORIGINALS = 20;
const SEATS = 4;
const EVENTS_A_COMMIT = 20;
/** So far ahead that no deadline of a half-stored copy passes. */
const AHEAD_MS = 86_400_000;

interface Commit {
  game: Game;
  events: MatchEvent[];
  lines: string[];
}
export type Original = Commit[];

function commitsOf(log: MatchEvent[]): Original {
  const commits: Commit[] = [];
  for (let start = 0; start < log.length; start += EVENTS_A_COMMIT) {
    const events = log.slice(start, start + EVENTS_A_COMMIT);
    const before = commits.at(-1)?.game;
    const lines = events.map((event) => JSON.stringify(event));
    commits.push({ game: before ? evolveAll(before, events) : fold(events), events, lines });
  }
  return commits;
}

/** Public matches between people, so that each is also tallied and rated. */
export async function playOriginals({ db, clock, matches }: MatchServices): Promise<Original[]> {
  const originals: Original[] = [];
  for (let number = 0; number < ORIGINALS; number++) {
    const players = await Promise.all(Array.from({ length: SEATS }, () => createAccount(db, 'Player', clock.now())));
    const [match, seed, at] = [newId(), seedFromText(`${number}`), clock.now() + AHEAD_MS + number];
    const table = { edition: 'original', seats: SEATS, clock: DEFAULT_CLOCK, visibility: 'public' } as const;
    await matches.create({ ...table, match, seed, host: null }, (proposal) => {
      for (const { id, name } of players) proposal.decide({ type: 'join', at, player: id, name });
      for (let { game } = proposal; game.prompt; { game } = proposal) {
        const [seat = 0] = game.prompt.seats;
        const legal = legalMoves(game, seat);
        const move = legal[game.seq % legal.length];
        if (!move || proposal.decide({ type: 'move', at, seat, by: 'player', prompt: game.prompt.id, move })) {
          throw new Error('A legal move was refused.');
        }
      }
    });
    originals.push(commitsOf(await readEvents(db, match)));
  }
  return originals;
}

export async function storeCopy({ appender }: MatchServices, original: Original): Promise<void> {
  const id = newId();
  for (const { game, events, lines } of original) {
    const renamed = events[0]?.seq === 1 ? lines.map((line) => line.replace(game.id, id)) : lines;
    const isStored = await appender.append({
      game: { ...game, id },
      events,
      lines: renamed,
      moveKeys: new Map(),
      annotations: [],
      circumstances: NO_CIRCUMSTANCES,
    });
    if (!isStored) throw new Error('A copy was refused.');
  }
}
