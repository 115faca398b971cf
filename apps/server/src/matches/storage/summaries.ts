import { choiceOf, type Game, hasEnded } from '@ninelives/engine';
import { type RawBuilder, sql } from 'kysely';

function changesOf(game: Game) {
  const { edition: _, ...changes } = choiceOf(game);
  return Object.keys(changes).length > 0 ? changes : null;
}

const rowOf = (game: Game) => ({
  id: game.id,
  edition: game.edition,
  changes: changesOf(game),
  status: game.status,
  visibility: game.visibility,
  capacity: game.capacity,
  host: game.host,
  seats: game.seats.map(({ name, player }) => ({ name, player, bot: player === null })),
  winner: game.winner,
  created_at: game.createdAt,
  ended_at: hasEnded(game) ? game.at : null,
});

/**
 * Clauses for a `with` that bring the list tables up to date for these games.
 * `ids` is a query for the ids of those that are really to be written.
 */
export const summaryClauses = (games: readonly Game[], ids: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  summaries as (
    select * from jsonb_populate_recordset(null::matches, ${JSON.stringify(games.map(rowOf))}::text::jsonb)
    where id in (${ids})
  ),
  listed as (
    insert into matches select * from summaries
    on conflict (id) do update
    set (edition, changes, status, visibility, capacity, host, seats, winner, created_at, ended_at) = (
      excluded.edition, excluded.changes, excluded.status, excluded.visibility, excluded.capacity, excluded.host,
      excluded.seats, excluded.winner, excluded.created_at, excluded.ended_at
    )
  ),
  seated as (
    select id, seat ->> 'player' as player, created_at from summaries, jsonb_array_elements(seats) as seat
    where seat ->> 'player' is not null
  ),
  added as (
    insert into match_players select * from seated
    on conflict (match_id, player_id) do update
    set created_at = excluded.created_at where match_players.created_at <> excluded.created_at
  ),
  removed as (
    delete from match_players
    where match_id = any (array(select id from summaries))
    and (match_id, player_id) not in (select id, player from seated)
  )`;
