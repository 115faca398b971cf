import type { ActType } from '@ninelives/events';

export interface ModerationTables {
  /** The log. `number` counts from 1 with no gap, and `concerned` are the players who are shown the act. */
  moderation_acts: {
    number: number;
    id: string;
    type: ActType;
    moderator_id: string;
    player_id: string | null;
    match_id: string | null;
    room_id: string | null;
    concerned: string[];
    until: number | null;
    reason: string;
    acted_at: number;
  };
  /** The name, chat line or note that an act removed, and whose it was. */
  act_exhibits: { act_id: string; player_id: string; text: string };
  /** `name` is a copy, since its owner may change it. */
  name_reports: {
    id: string;
    player_id: string;
    name: string;
    reporter_id: string;
    reason: string;
    reported_at: number;
    closed_by: string | null;
  };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends ModerationTables {}
}
