export const matches = [
  'create table secrets (name text primary key, value text not null)',
  `create table players (
    id text collate "C" primary key,
    name text not null,
    token_hash text collate "C" not null unique,
    created_at bigint not null
  )`,

  // The body is text, since jsonb would reorder its keys and parse it on every write.
  `create table events (
    match_id text collate "C" not null,
    seq integer not null,
    body text not null,
    move_key text,
    primary key (match_id, seq)
  )`,
  `create function refuse_change() returns trigger language plpgsql as $$
    begin raise exception '% is append-only', tg_table_name; end
  $$`,
  `create trigger append_only before update or delete or truncate on events
    for each statement execute function refuse_change()`,

  // No index covers a column that each move changes, and pages keep room, so a move rewrites its row in place.
  `create table heads (
    match_id text collate "C" primary key,
    seq integer not null,
    base_seq integer not null,
    due_at bigint,
    live boolean not null,
    format integer not null,
    rules integer not null
  ) with (fillfactor = 50)`,
  'create index heads_live on heads (match_id) where live',

  `create table matches (
    id text collate "C" primary key,
    edition text not null,
    status text not null,
    visibility text not null,
    capacity integer not null,
    host text collate "C",
    seats jsonb not null,
    winner integer,
    created_at bigint not null,
    ended_at bigint
  )`,
  'create index matches_newest on matches (created_at, id)',
  'create index matches_by_status on matches (status, created_at, id)',
  'create index matches_by_edition on matches (edition, created_at, id)',
  `create table match_players (
    match_id text collate "C" not null,
    player_id text collate "C" not null,
    created_at bigint not null,
    primary key (match_id, player_id)
  )`,
  'create index match_players_newest on match_players (player_id, created_at, match_id)',
];
