export const community = [
  `create table quick_lobbies (
    edition text not null,
    seats integer not null,
    match_id text collate "C" not null,
    seen jsonb not null default '{}',
    primary key (edition, seats)
  )`,
  'create table replaced_tokens (token_hash text collate "C" primary key, replaced_at bigint not null)',

  // Ending a match costs one small row here. Its results are worked out later, away from the moves.
  'create table untallied_matches (match_id text collate "C" primary key)',
  `create function queue_tally() returns trigger language plpgsql as $$
    begin insert into untallied_matches values (new.id) on conflict do nothing; return null; end
  $$`,
  `create trigger queue_tally after insert or update on matches
    for each row when (new.status = 'finished' and new.seats @> '[{"bot": false}]') execute function queue_tally()`,

  `create table results (
    match_id text collate "C" not null,
    player_id text collate "C" not null,
    edition text not null,
    ended_at bigint not null,
    rated boolean not null,
    place integer not null,
    away boolean not null,
    nopes integer not null,
    defuses integer not null,
    revivals integer not null,
    explosions integer not null,
    voided boolean not null,
    stale boolean not null,
    standing jsonb,
    primary key (match_id, player_id)
  )`,
  'create index results_of_player on results (player_id, edition, ended_at, match_id)',
  'create index results_rated on results (ended_at, match_id) where rated',
  'create index results_stale on results (ended_at, match_id) where stale',
  'create index results_voided on results (match_id) where voided',

  `create table ratings (
    edition text not null,
    player_id text collate "C" not null,
    rating integer not null,
    matches integer not null,
    wins integer not null,
    primary key (player_id, edition)
  )`,
  'create index ratings_best on ratings (edition, rating desc, player_id)',
  'create table ratings_version (version bigint not null)',
  'insert into ratings_version values (0)',
];
