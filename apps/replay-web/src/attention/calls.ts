import type { Attention, MatchCall, TournamentPlace } from '@ninelives/events';
import { tournamentPath } from '../tournaments/paths.ts';

export interface Call {
  /** Changes when there is something new to say, so that a call which was dismissed comes again only then. */
  key: string;
  kind: 'move' | 'begun' | 'table' | 'final' | 'check-in' | 'ruling';
  href: string;
  others: readonly string[];
  /** For a call to a tournament's table. */
  place?: TournamentPlace;
  /** For a call to check in: the name of the tournament. */
  name?: string;
}

export const tablePath = ({ id, room }: MatchCall): string => (room ? `/r/${room}` : `/matches/${id}`);

interface Known {
  /** Matches that were under way when the page opened, or that the player has had on the screen since. */
  familiar: ReadonlySet<string>;
  shown: string | null;
  rulingsReadUpTo: number;
}

/** What to call a player to, the most urgent first. */
export function callsOf(
  { matches, tournaments, rulings }: Attention,
  { familiar, shown, rulingsReadUpTo }: Known,
): Call[] {
  // Someone who is late for a tournament's table can still take over from the bot.
  const elsewhere = matches.filter(
    ({ id, status, away, paused, tournament }) =>
      id !== shown && status === 'playing' && (!away || tournament) && !paused,
  );
  const tables = elsewhere.flatMap((match): Call[] => {
    const { id, prompt, others, tournament: place } = match;
    const href = tablePath(match);
    if (prompt) return [{ key: `${id} ${prompt.id}`, kind: 'move', href, others }];
    if (familiar.has(id)) return [];
    return [
      { key: id, href, others, ...(place ? { kind: place.final ? 'final' : 'table', place } : { kind: 'begun' }) },
    ];
  });
  const checkIns = tournaments
    .filter(({ checkIn }) => checkIn)
    .map(({ id, round, settings: { name } }): Call => {
      return { key: `${id} ${round}`, kind: 'check-in', href: tournamentPath(id), others: [], name };
    });
  // A ruling can wait until the player has left the table.
  const unread = shown ? [] : rulings.filter(({ at }) => at > rulingsReadUpTo);
  return [
    ...tables,
    ...checkIns,
    ...unread.map(
      ({ dispute, at }): Call => ({
        key: `${dispute} ${at}`,
        kind: 'ruling',
        href: `/disputes/${dispute}`,
        others: [],
      }),
    ),
  ];
}
