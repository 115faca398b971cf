const appendOnly = (table: string) =>
  `create trigger append_only before update or delete or truncate on ${table}
    for each statement execute function refuse_change()`;

export const disputes = [
  'create table moderators (player_id text collate "C" primary key)',
  `create table disputes (
    id text collate "C" primary key,
    match_id text collate "C" not null,
    seat integer not null,
    number integer not null,
    player_id text collate "C" not null,
    player_name text not null,
    seq integer not null,
    claim text not null,
    reason text not null,
    receipt text not null,
    opened_at bigint not null,
    unique (match_id, seat, number)
  )`,
  'create index disputes_in_order on disputes (opened_at, id)',
  appendOnly('disputes'),
  `create table rulings (
    dispute_id text collate "C" not null,
    number integer not null,
    outcome text not null,
    note text not null,
    moderator_id text collate "C" not null,
    moderator_name text not null,
    ruled_at bigint not null,
    primary key (dispute_id, number)
  )`,
  `create index rulings_void on rulings (dispute_id) where outcome = 'void'`,
  appendOnly('rulings'),
  `create view void_matches as
    select distinct match_id from disputes join rulings on dispute_id = id
    where outcome = 'void' and not exists (
      select from rulings later where later.dispute_id = rulings.dispute_id and later.number > rulings.number
    )`,
  `create table refused_moves (
    match_id text collate "C" not null,
    seat integer not null,
    prompt bigint not null,
    move_id text collate "C" not null,
    move text not null,
    code text not null,
    received_at bigint not null,
    primary key (match_id, seat, prompt, move_id)
  )`,
  'create index refused_moves_oldest on refused_moves (received_at)',
];
