/** All that a decision needs from outside the tournament's events. */
export interface Moment {
  at: number;
  /** When the last outage ended. */
  troubleAt: number;
  /** False while the server opens no new match. */
  mayStart: boolean;
  /** Whether the account can no longer play: it is suspended or erased. */
  isBarred(player: string): boolean;
  isErased(player: string): boolean;
  /** In case the organiser asks for a new one. */
  freshInvitation: string;
}
