/** Makes a table's writes wait for the disk even where `synchronous_commit` is off. Every table in a backup needs it. */
export const durably = (table: string): string => `
  create trigger durable before insert or update or delete on ${table}
  for each statement when (current_setting('synchronous_commit') = 'off') execute function commit_durably()`;

export const nodes = [
  // Each node rewrites its row once a second, so pages keep room for that.
  `create table nodes (id text collate "C" primary key, seen_at bigint not null, is_on_bus boolean not null)
    with (fillfactor = 20)`,

  // Part of the subjects on which this database's nodes talk. Where players exist, older nodes may still be running.
  'create table deployment (name text not null)',
  `insert into deployment select case when exists (select from players) then '' else left(md5(random()::text), 12) end`,

  // A commit that waits for an absent standby keeps its locks, and whatever waits behind it would wait for ever.
  `create function note_node(node text, on_bus boolean) returns bigint language sql set lock_timeout = '1s' as $$
    insert into nodes values (node, extract(epoch from clock_timestamp()) * 1000, on_bus)
    on conflict (id) do update set seen_at = excluded.seen_at, is_on_bus = on_bus
    returning seen_at
  $$`,
  `alter function append_events set lock_timeout = '4s'`,

  // It holds for the transaction alone, so it works behind a pooler.
  `create function commit_durably() returns trigger language plpgsql as $$
    begin
      perform set_config('synchronous_commit', 'on', true);
      return null;
    end
  $$`,
  ...['events', 'players', 'secrets', 'moderators', 'disputes', 'rulings', 'refused_moves'].map(durably),

  // Does all that an append does and then undoes it, to learn whether appends work again.
  `create function try_append(new_heads json, new_events text) returns void language plpgsql as $$
    begin
      perform append_events(new_heads, new_events);
      raise sqlstate 'NL000';
    exception when sqlstate 'NL000' then return;
    end
  $$`,
];
