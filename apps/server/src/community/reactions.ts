import type { Reaction, Refusal } from '@ninelives/events';
import type { LiveMatch } from '../matches/live-match.ts';

export function react(match: LiveMatch, seat: number, reaction: Reaction): Refusal | null {
  match.announce({ type: 'reaction', seat, reaction });
  return null;
}
