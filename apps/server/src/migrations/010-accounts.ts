import { durably } from './005-nodes.ts';

const signingIn = [
  'alter table players add column erased_at bigint',
  'create index players_erased on players (id) where erased_at is not null',
  `create table extra_tokens (
    token_hash text collate "C" primary key,
    player_id text collate "C" not null,
    created_at bigint not null
  )`,
  'create index extra_tokens_of_player on extra_tokens (player_id)',
  `create table recovery_codes (
    player_id text collate "C" primary key,
    code_hash text collate "C" not null unique,
    by_admin boolean not null,
    made_at bigint not null
  )`,
  `create table recovery_guesses (
    address_hash text collate "C" primary key,
    guesses integer not null,
    ends_at bigint not null
  )`,
  ...['extra_tokens', 'recovery_codes'].map(durably),
];

const WHILE_PRUNING = `when (current_setting('ninelives.pruning', true) = 'on')`;

/** Inside a transaction that says it is pruning, rows may be deleted, and `pruned_whole` then checks which. */
const prunable = (table: string) => [
  `drop trigger append_only on ${table}`,
  `create trigger append_only before update or delete or truncate on ${table}
    for each statement execute function refuse_all_but_pruning()`,
  `create trigger pruned_whole after delete on ${table} referencing old table as deleted
    for each statement ${WHILE_PRUNING} execute function check_pruning()`,
];

const pruning = [
  `create table pruned_matches (
    match_id text collate "C" primary key,
    commitment text not null,
    hash text not null,
    pruned_at bigint not null
  )`,
  `create trigger append_only before update or delete or truncate on pruned_matches
    for each statement execute function refuse_change()`,
  durably('pruned_matches'),

  `create function refuse_all_but_pruning() returns trigger language plpgsql as $$
    begin
      if tg_op = 'DELETE' and current_setting('ninelives.pruning', true) = 'on' then return null; end if;
      raise exception '% is append-only', tg_table_name;
    end
  $$`,
  `create function check_pruning() returns trigger language plpgsql as $$
    begin
      if exists (
        select from (select distinct match_id as id from deleted) as gone
        where not exists (select from pruned_matches where match_id = gone.id)
          or not exists (select from heads where match_id = gone.id and not live)
          or not exists (select from matches where matches.id = gone.id and ended_at is not null)
          or exists (select from events where match_id = gone.id)
          or exists (select from disputes where match_id = gone.id)
          or exists (select from results where match_id = gone.id and rated)
          or exists (select from untallied_matches where match_id = gone.id)
      ) then
        raise exception '% is append-only, but for whole matches that are ended, unrated and undisputed', tg_table_name;
      end if;
      return null;
    end
  $$`,
  ...['events', 'annotations'].flatMap(prunable),

  // A node may still have the match in memory. A move updates its head, so only a new match pays for this check.
  `create function refuse_pruned() returns trigger language plpgsql as $$
    begin
      if exists (select from pruned_matches where match_id = new.match_id) then
        raise foreign_key_violation using message = 'The match has been pruned.';
      end if;
      return null;
    end
  $$`,
  ...['heads', 'disputes', 'notebooks'].map(
    (table) => `create trigger refuse_pruned after insert on ${table} for each row execute function refuse_pruned()`,
  ),
];

export const accounts = [...signingIn, ...pruning];
