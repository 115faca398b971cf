import { durably } from './005-nodes.ts';

const appendOnly = (table: string) =>
  `create trigger append_only before update or delete or truncate on ${table}
    for each statement execute function refuse_change()`;

const annotations = [
  `create table annotations (
    match_id text collate "C" not null,
    number integer not null,
    type text not null,
    body text not null,
    primary key (match_id, number)
  )`,
  appendOnly('annotations'),

  // An append is now conditional on events and annotations together, so that no move can slip past a pause.
  'alter table heads add column annotations integer not null default 0',
  // Its plan does not depend on its arguments, so it is made once for each connection.
  `create or replace function append_events(new_heads json, new_events text) returns setof text language plpgsql
  set lock_timeout = '4s' set plan_cache_mode = force_generic_plan as $$
    begin return query
      with moved as (
        insert into heads
        select match_id, seq, base_seq, due_at, due_at is not null, format, rules, coalesce(annotations, 0)
        from json_populate_recordset(null::heads, new_heads)
        order by match_id
        on conflict (match_id) do update
        set (seq, base_seq, due_at, live, format, rules, annotations) = (
          excluded.seq, excluded.base_seq, excluded.due_at, excluded.live, excluded.format, excluded.rules,
          excluded.annotations
        )
        where heads.seq + heads.annotations = excluded.base_seq
        returning match_id
      ),
      written as (
        insert into events
        select field[1], field[2]::integer, field[3], nullif(field[4], '')
        from (select string_to_array(line, chr(9)) as field from string_to_table(new_events, chr(10)) as line offset 0) as lines
        where field[1] in (select match_id from moved)
      )
      select match_id collate "default" from moved;
    end
  $$`,

  // Open lobbies of slow tables now last for seven turns.
  `update heads set due_at = created_at + greatest(3600000, 7 * (body::json -> 'clock' ->> 'turnMs')::bigint)
    from matches join events on events.match_id = matches.id and events.seq = 1
    where matches.id = heads.match_id and matches.status = 'lobby'`,
];

const presence = [
  `create table presence (
    player_id text collate "C" not null,
    place text collate "C" not null,
    node text collate "C" not null,
    left_at bigint,
    primary key (player_id, place, node)
  )`,
  'create table presence_nodes (id text collate "C" primary key, seen_at bigint not null) with (fillfactor = 20)',
];

const roomTables = [
  `create table room_events (
    stream_id text collate "C" not null,
    seq integer not null,
    body text not null,
    primary key (stream_id, seq)
  )`,
  appendOnly('room_events'),
  `create table rooms (
    id text collate "C" primary key,
    seq integer not null,
    code text collate "C" not null unique,
    listed boolean not null,
    members jsonb not null,
    summary jsonb not null,
    used_at bigint not null
  )`,
  'create index rooms_of_member on rooms using gin (members)',
  'create index rooms_listed on rooms (used_at) where listed',

  `create table chat (
    room_id text collate "C" not null,
    number integer not null,
    player_id text collate "C" not null,
    name text not null,
    key text not null,
    text text,
    aside_of text collate "C",
    sent_at bigint not null,
    primary key (room_id, number)
  )`,
  'create unique index chat_repeats on chat (room_id, player_id, key)',
  'create index chat_oldest on chat (sent_at)',
  `create table chat_reports (
    id text collate "C" primary key,
    room_id text collate "C" not null,
    reporter_id text collate "C" not null,
    reason text not null,
    messages text not null,
    reported_at bigint not null,
    closed_by text collate "C"
  )`,
  'create index chat_reports_open on chat_reports (reported_at) where closed_by is null',
];

export const rooms = [
  ...annotations,
  ...presence,
  ...roomTables,
  ...['annotations', 'room_events', 'chat', 'chat_reports'].map(durably),
];
