import type { RoomSettings } from '@ninelives/events';

export interface RoomTables {
  room_events: { stream_id: string; seq: number; body: string };
  /** A projection for lists and codes, written with each event. `members` are ids, and `listed` is public and unlocked. */
  rooms: {
    id: string;
    seq: number;
    code: string;
    listed: boolean;
    members: string[];
    summary: { host: string; hostId: string; settings: RoomSettings; match: string | null };
    used_at: number;
  };
  /** `text` is null once erased. `aside_of` is the match whose players may not read it yet. */
  chat: {
    room_id: string;
    number: number;
    player_id: string;
    name: string;
    key: string;
    text: string | null;
    aside_of: string | null;
    sent_at: number;
  };
  /** `messages` is JSON: copies of those that led up to the reported one, and of that one last. */
  chat_reports: {
    id: string;
    room_id: string;
    reporter_id: string;
    reason: string;
    messages: string;
    reported_at: number;
    closed_by: string | null;
  };
}

declare module '../platform/storage/tables.ts' {
  interface Tables extends RoomTables {}
}
