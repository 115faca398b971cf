import { dueCommand } from '@ninelives/engine';
import { DEFAULT_CLOCK, type MatchSummary } from '@ninelives/events';
import { summaryOf } from './listing.ts';
import type { Intent } from './live-match.ts';
import { seatBot } from './lobby.ts';
import type { MatchServices } from './services.ts';

const EXAMPLES = [
  { match: 'example-original', edition: 'original', seats: 4 },
  { match: 'example-zombie', edition: 'zombie', seats: 5 },
  { match: 'example-zombie-en', edition: 'zombie-en', seats: 3 },
] as const;

/** Bot matches to look at before anyone has played. They are made when first asked for, and stay out of the lists. */
export async function listExamples({ db, matches, newSeed }: MatchServices): Promise<MatchSummary[]> {
  const ids = EXAMPLES.map(({ match }) => match);
  const read = () => db.selectFrom('matches').selectAll().where('id', 'in', ids).orderBy('id').execute();
  const stored = await read();
  if (stored.length === EXAMPLES.length) return stored.map(summaryOf);

  for (const example of EXAMPLES) {
    const clock = { ...DEFAULT_CLOCK, botMs: 0 };
    const table = { ...example, seed: newSeed(), clock, visibility: 'unlisted', host: null } as const;
    const playOut: Intent<void> = (proposal, at) => {
      for (let seat = 0; seat < example.seats; seat++) seatBot(proposal, at, 'hard');
      for (let move = dueCommand(proposal.perspectives, at); move; move = dueCommand(proposal.perspectives, at)) {
        if (proposal.decide(move)) throw new Error('A bot made an illegal move.');
      }
    };
    // It is over as soon as it is made, so it holds up no maintenance.
    await matches.create(table, playOut, { isAdmitted: true });
  }
  return (await read()).map(summaryOf);
}
