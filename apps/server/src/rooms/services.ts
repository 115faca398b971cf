import type { MatchServices } from '../matches/services.ts';
import type { Rooms } from './rooms.ts';

export interface RoomServices extends MatchServices {
  rooms: Rooms;
}
