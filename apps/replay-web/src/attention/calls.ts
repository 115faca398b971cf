import type { Act, Attention, MatchCall, TournamentPlace } from '@ninelives/events';
import { tournamentPath } from '../tournaments/paths.ts';

export type Call = {
  /** Changes when there is something new to say, so that a call which was dismissed comes again only then. */
  key: string;
  href: string;
} & (
  | { kind: 'move' | 'begun'; others: readonly string[] }
  | { kind: 'table' | 'final'; others: readonly string[]; place: TournamentPlace }
  | { kind: 'check-in'; tournament: string }
  | { kind: 'opened' | 'reply' | 'ruling'; dispute: string }
  | { kind: 'act'; act: Act }
);

export const tablePath = ({ id, room }: MatchCall): string => (room ? `/r/${room}` : `/matches/${id}`);

export const LOG_PATH = '/moderation';

interface Known {
  /** Matches that were under way when the page opened, or that the player has had on the screen since. */
  familiar: ReadonlySet<string>;
  shown: string | null;
  /** By dispute, the time of its last news that has been read. */
  casesRead: Readonly<Record<string, number>>;
  actsReadUpTo: number;
}

/** Disputes, replies and rulings, the latest first. */
export const newsOfCases = ({ rulings, disputes }: Attention) =>
  [...rulings.map((news) => ({ ...news, type: 'ruling' as const })), ...disputes].sort(
    (one, other) => other.at - one.at,
  );

const ENDED_BY: Partial<Record<Act['type'], Act['type'][]>> = {
  mute: ['mute', 'unmute'],
  suspend: ['suspend', 'unsuspend'],
};

/** A banner would say that a mute or a suspension holds, although a later act has lifted or replaced it. */
const isOutdated = ({ type, number }: Act, acts: readonly Act[]) =>
  acts.some((later) => later.number > number && ENDED_BY[type]?.includes(later.type));

/** What to call a player to, the most urgent first. */
export function callsOf(attention: Attention, { familiar, shown, casesRead, actsReadUpTo }: Known): Call[] {
  // Someone who is late for a tournament's table can still take over from the bot.
  const playing = attention.matches.filter(
    ({ status, away, paused, tournament }) => status === 'playing' && (!away || tournament) && !paused,
  );
  const tables = playing.flatMap((match): Call[] => {
    const { id, prompt, others, tournament: place } = match;
    const href = tablePath(match);
    if (id === shown) return [];
    if (prompt) return [{ key: `${id} ${prompt.id}`, kind: 'move', href, others }];
    if (familiar.has(id)) return [];
    return [
      { key: id, href, others, ...(place ? { kind: place.final ? 'final' : 'table', place } : { kind: 'begun' }) },
    ];
  });
  const checkIns = attention.tournaments
    .filter(({ checkIn }) => checkIn)
    .map(({ id, round, settings }): Call => {
      return { key: `${id} ${round}`, kind: 'check-in', href: tournamentPath(id), tournament: settings.name };
    });
  // In the order in which they were done, so that dismissing one skips none.
  const acts = attention.acts.filter((act) => act.at > actsReadUpTo && !isOutdated(act, attention.acts)).reverse();
  // A case can wait until the player's match is over.
  const cases = playing.some(({ id }) => id === shown) ? [] : newsOfCases(attention);
  return [
    ...tables,
    ...checkIns,
    ...acts.map((act): Call => ({ key: `act ${act.number}`, kind: 'act', href: LOG_PATH, act })),
    ...cases
      .filter(({ dispute, at }) => at > (casesRead[dispute] ?? 0))
      .map(
        ({ dispute, type, at }): Call => ({
          key: `${dispute} ${at}`,
          kind: type,
          href: `/disputes/${dispute}`,
          dispute,
        }),
      ),
  ];
}
