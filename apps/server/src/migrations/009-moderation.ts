import { durably } from './005-nodes.ts';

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

export const moderation = [...hiddenNames, durably('hidden_names')];
