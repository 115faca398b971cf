// A function, because Postgres keeps its plan, and a pooler may not keep a prepared statement.
// Rows are locked in id order, so that two nodes' batches cannot deadlock.
export const appending = [
  `create function append_events(new_heads json, new_events text) returns setof text language plpgsql as $$
    begin return query
      with moved as (
        insert into heads
        select match_id, seq, base_seq, due_at, due_at is not null, format, rules
        from json_populate_recordset(null::heads, new_heads)
        order by match_id
        on conflict (match_id) do update
        set (seq, base_seq, due_at, live, format, rules) =
          (excluded.seq, excluded.base_seq, excluded.due_at, excluded.live, excluded.format, excluded.rules)
        where heads.seq = excluded.base_seq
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
];
