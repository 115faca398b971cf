import { durably } from './005-nodes.ts';

export const notes = [
  `create table notebooks (
    id text collate "C" primary key,
    match_id text collate "C" not null,
    player_id text collate "C" not null,
    unique (match_id, player_id)
  )`,
  `create table notes (
    notebook_id text collate "C" not null references notebooks on delete cascade,
    seq integer not null,
    text text not null,
    written_at bigint not null,
    primary key (notebook_id, seq)
  )`,
  ...['notebooks', 'notes'].map(durably),
];
