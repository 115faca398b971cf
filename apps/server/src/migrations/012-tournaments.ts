import { durably } from './005-nodes.ts';

export const tournaments = [
  `create table tournament_events (
    stream_id text collate "C" not null,
    seq integer not null,
    body text not null,
    primary key (stream_id, seq)
  )`,
  `create trigger append_only before update or delete or truncate on tournament_events
    for each statement execute function refuse_change()`,
  durably('tournament_events'),

  `create table tournaments (
    id text collate "C" primary key,
    seq integer not null,
    listed boolean not null,
    organiser text collate "C" not null,
    members jsonb not null,
    awaited jsonb not null,
    check_in_at bigint not null,
    summary jsonb not null,
    in_play jsonb not null,
    finished boolean not null,
    due_at bigint,
    used_at bigint not null
  )`,
  'create index tournaments_of_member on tournaments using gin (members)',
  'create index tournaments_listed on tournaments (finished, used_at desc) where listed',
  'create index tournaments_unfinished on tournaments (due_at) where not finished',
];
