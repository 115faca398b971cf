import { durably } from './005-nodes.ts';

export const desk = [
  'create table switches (name text collate "C" primary key, value text not null)',
  `create table invites (
    id text collate "C" primary key,
    code text collate "C" not null unique,
    label text not null,
    uses integer not null,
    max_uses integer,
    created_at bigint not null,
    expires_at bigint
  )`,
  'create table last_backup (is_only_row boolean primary key default true, made_at bigint not null)',
  'alter table players add column bot_since bigint',
  ...['switches', 'invites'].map(durably),
];
