import { commitmentOf, type EventOf, LOG_FORMAT } from '@ninelives/events';
import type { Game } from '../state/game.ts';

/** Raise this when a rule changes, and keep the old behaviour for matches whose `rules` is lower. */
export const RULES_VERSION = 1;

export const isFromNewerVersion = ({ format, rules }: Pick<Game, 'format' | 'rules'>): boolean =>
  format > LOG_FORMAT || rules > RULES_VERSION;

export type MatchSettings = Pick<
  EventOf<'created'>,
  'match' | 'at' | 'edition' | 'seats' | 'clock' | 'visibility' | 'host'
> & { seed: string };

/** The first event of a match. */
export function create({
  match,
  at,
  edition,
  seats,
  clock,
  visibility,
  host,
  seed,
}: MatchSettings): EventOf<'created'> {
  return {
    seq: 1,
    at,
    type: 'created',
    match,
    format: LOG_FORMAT,
    rules: RULES_VERSION,
    edition,
    seats,
    clock,
    visibility,
    host,
    commitment: commitmentOf(seed),
    seed,
  };
}
