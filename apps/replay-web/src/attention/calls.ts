import type { Attention, MatchCall } from '@ninelives/events';

export interface Call {
  /** Changes when there is something new to say, so that a call which was dismissed comes again only then. */
  key: string;
  kind: 'move' | 'begun' | 'ruling';
  href: string;
  others: readonly string[];
}

export const tablePath = ({ id, room }: MatchCall): string => (room ? `/r/${room}` : `/matches/${id}`);

interface Known {
  /** Matches that were under way when the page opened, or that the player has had on the screen since. */
  familiar: ReadonlySet<string>;
  shown: string | null;
  rulingsReadUpTo: number;
}

/** What to call a player to, the most urgent first. */
export function callsOf({ matches, rulings }: Attention, { familiar, shown, rulingsReadUpTo }: Known): Call[] {
  const elsewhere = matches.filter(
    ({ id, status, away, paused }) => id !== shown && status === 'playing' && !away && !paused,
  );
  const tables = elsewhere.flatMap((match): Call[] => {
    const { id, prompt, others } = match;
    const href = tablePath(match);
    if (prompt) return [{ key: `${id} ${prompt.id}`, kind: 'move', href, others }];
    return familiar.has(id) ? [] : [{ key: id, kind: 'begun', href, others }];
  });
  // A ruling can wait until the player has left the table.
  const unread = shown ? [] : rulings.filter(({ at }) => at > rulingsReadUpTo);
  return [
    ...tables,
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
