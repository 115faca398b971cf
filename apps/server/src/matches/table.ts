// Only bots and clients that ask for views read what each viewer knows, so most matches do without folding it.
import { evolveAll, evolvePerspectives, type Game, isPlayedByBot, type Perspectives } from '@ninelives/engine';
import type { Circumstances, MatchEvent } from '@ninelives/events';

/** A match's whole state, with or without what each viewer knows of it. */
export type Table = Perspectives | Pick<Perspectives, 'game'>;

/** A match with what is stored beside its log, as a `LiveMatch` and a `Proposal` both have it. */
export interface AnnotatedGame {
  game: Game;
  circumstances: Circumstances;
}

export const hasPerspectives = (table: Table): table is Perspectives => 'spectator' in table;

export function perspectivesOf(table: Table): Perspectives {
  if (!hasPerspectives(table)) throw new Error(`The perspectives of match ${table.game.id} have not been folded.`);
  return table;
}

/** `game` is the whole state after the events, for a caller that has it from `decide`. */
export const evolveTable = (
  table: Table,
  events: readonly MatchEvent[],
  game = evolveAll(table.game, events),
): Table => (hasPerspectives(table) ? evolvePerspectives(table, events, game) : { game });

/** A match that is cut short is about to be handed to bots. */
export const needsBots = ({ game, circumstances }: AnnotatedGame): boolean =>
  Boolean(circumstances.cutShort) || game.seats.some((_, seat) => isPlayedByBot(game, seat));
