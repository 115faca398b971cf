import { durably } from './005-nodes.ts';

const appendOnly = (table: string) =>
  `create trigger append_only before update or delete or truncate on ${table}
    for each statement execute function refuse_change()`;

const hiddenNames = [
  'create table hidden_names (player_id text collate "C" primary key, revision integer not null)',

  // The list of matches never holds a hidden name, so no search finds one and no rebuild brings one back.
  `create function hide_seat_names() returns trigger language plpgsql as $$
    begin
      new.seats = (
        select coalesce(jsonb_agg(
          case when exists (select from hidden_names where player_id = seat ->> 'player')
          then jsonb_set(seat, '{name}', to_jsonb(coalesce(
            (select name from players where id = seat ->> 'player'), 'Former player'
          )))
          else seat end order by place
        ), '[]')
        from jsonb_array_elements(new.seats) with ordinality as seats (seat, place)
      );
      return new;
    end
  $$`,
  `create trigger hide_seat_names before insert or update of seats on matches
    for each row execute function hide_seat_names()`,
  `create function relist_matches() returns trigger language plpgsql as $$
    begin
      update matches set seats = seats where id in (select match_id from match_players where player_id = new.player_id);
      return null;
    end
  $$`,
  `create trigger relist_matches after insert or update on hidden_names
    for each row execute function relist_matches()`,
];

const acts = [
  `create table moderation_acts (
    number integer primary key,
    id text collate "C" not null unique,
    type text not null,
    moderator_id text collate "C" not null,
    player_id text collate "C",
    match_id text collate "C",
    room_id text collate "C",
    concerned jsonb not null,
    until bigint,
    reason text not null,
    acted_at bigint not null
  )`,
  'create index moderation_acts_of_player on moderation_acts (player_id, number) where player_id is not null',
  'create index moderation_acts_of_match on moderation_acts (match_id, number) where match_id is not null',
  'create index moderation_acts_concerning on moderation_acts using gin (concerned)',
  appendOnly('moderation_acts'),

  // Apart from the log, since a player's own words must be erasable.
  `create table act_exhibits (
    act_id text collate "C" primary key,
    player_id text collate "C" not null,
    text text not null
  )`,

  `create or replace view void_matches as
    select match_id from disputes join rulings on dispute_id = id
    where outcome = 'void' and not exists (
      select from rulings later where later.dispute_id = rulings.dispute_id and later.number > rulings.number
    )
    union
    select match_id from moderation_acts act
    where type = 'void-match' and match_id is not null and not exists (
      select from moderation_acts later
      where later.match_id = act.match_id and later.type = 'restore-match' and later.number > act.number
    )`,
];

const cases = [
  `create table name_reports (
    id text collate "C" primary key,
    player_id text collate "C" not null,
    name text not null,
    reporter_id text collate "C" not null,
    reason text not null,
    reported_at bigint not null,
    closed_by text collate "C"
  )`,
  'create index name_reports_open on name_reports (reported_at) where closed_by is null',
  `create table dispute_replies (
    id text collate "C" primary key,
    dispute_id text collate "C" not null,
    player_id text collate "C" not null,
    number integer not null,
    text text not null,
    replied_at bigint not null,
    unique (dispute_id, player_id, number)
  )`,
  appendOnly('dispute_replies'),
];

export const moderation = [
  ...hiddenNames,
  ...acts,
  ...cases,
  ...['hidden_names', 'moderation_acts', 'act_exhibits', 'name_reports', 'dispute_replies'].map(durably),
];
