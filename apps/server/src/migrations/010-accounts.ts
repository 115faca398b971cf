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

export const accounts = signingIn;
