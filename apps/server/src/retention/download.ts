import type { PersonalData } from '@ninelives/events';
import { type RawBuilder, sql } from 'kysely';
import type { Platform } from '../platform/platform.ts';

/** Each column is named, so that no secret, and nobody else's words, can slip in with a later column. */
const SECTIONS: Record<string, (player: string) => RawBuilder<Record<string, unknown>>> = {
  account: (player) => sql`
    select id, name, created_at as "createdAt",
      exists (select from moderators where player_id = id) as moderator,
      (select made_at from recovery_codes where player_id = id) as "recoveryCodeMadeAt",
      (select count(*)::integer from extra_tokens where player_id = id) as "devicesSignedInByCode"
    from players where id = ${player}`,
  ratings: (player) => sql`select edition, rating, matches, wins from ratings where player_id = ${player} order by 1`,
  matches: (player) => sql`
    select id, matches.edition, status, visibility, matches.created_at as "createdAt", matches.ended_at as "endedAt",
      (select seat ->> 'name' from jsonb_array_elements(seats) as seat where seat ->> 'player' = player_id) as "playedAs",
      rated, voided as void, place, nopes, defuses, revivals, explosions,
      case when matches.ended_at is not null then '/api/matches/' || id || '/log' end as log
    from match_players left join results using (match_id, player_id) join matches on matches.id = match_id
    where player_id = ${player} order by matches.created_at, id`,
  rooms: (player) =>
    sql`select id, used_at as "usedAt" from rooms where members @> to_jsonb(${player}::text) order by 2`,
  tournaments: (player) => sql`
    select id, summary -> 'settings' ->> 'name' as name, organiser = ${player} as organiser from tournaments
    where members @> to_jsonb(${player}::text) order by used_at`,
  chat: (player) => sql`
    select room_id as room, sent_at as at, name, text from chat
    where player_id = ${player} and text is not null order by sent_at, number`,
  chatReports: (player) => sql`
    select room_id as room, reported_at as at, reason from chat_reports where reporter_id = ${player} order by 2`,
  nameReports: (player) => sql`
    select player_id as player, reported_at as at, reason from name_reports where reporter_id = ${player} order by 2`,
  notes: (player) => sql`
    select match_id as match, seq, written_at as at, text from notebooks join notes on notebook_id = id
    where player_id = ${player} order by match_id, seq`,
  disputes: (player) => sql`
    select id, match_id as match, seq, claim, reason, opened_at as at, (
      select coalesce(json_agg(json_build_object('outcome', outcome, 'note', note, 'at', ruled_at) order by number), '[]')
      from rulings where dispute_id = id
    ) as rulings
    from disputes where player_id = ${player} order by opened_at`,
  replies: (player) => sql`
    select dispute_id as dispute, replied_at as at, text from dispute_replies where player_id = ${player} order by 2`,
  moderation: (player) => sql`
    select type, acted_at as at, reason, match_id as match, room_id as room, until, text as removed
    from moderation_acts left join act_exhibits on act_id = id and act_exhibits.player_id = ${player}
    where concerned @> to_jsonb(${player}::text) order by number`,
  actsMade: (player) => sql`
    select type, acted_at as at, reason from moderation_acts where moderator_id = ${player} order by number`,
  rulingsMade: (player) => sql`
    select dispute_id as dispute, outcome, note, ruled_at as at from rulings where moderator_id = ${player} order by 4`,
  refusedMoves: (player) => sql`
    select match_id as match, prompt, move::json, code, received_at as at
    from match_players join matches on matches.id = match_id join refused_moves using (match_id)
    where player_id = ${player} and seats -> seat ->> 'player' = player_id order by received_at`,
};

/** All that the server holds of one player, but for the logs of their matches, whose addresses it gives. */
export async function gatherData({ db, clock }: Platform, player: string): Promise<PersonalData> {
  const sections: PersonalData['data'] = {};
  // One at a time, since moves share the database.
  for (const [name, select] of Object.entries(SECTIONS)) sections[name] = (await select(player).execute(db)).rows;
  return { madeAt: clock.now(), data: sections };
}
