import type { Invitation } from '@ninelives/events';
import { navigate } from 'wouter/use-browser-location';
import { client } from '../api/client.ts';
import { codeOf } from '../api/Failure.tsx';

/** Takes a seat and goes to the table. Whoever comes too late goes there to watch. */
export async function sitDown(invitation: Invitation): Promise<void> {
  await client.join(invitation).catch((error: unknown) => {
    if (codeOf(error) !== 'already-started' && codeOf(error) !== 'match-over') throw error;
  });
  navigate(`/matches/${invitation.id}`, { replace: location.pathname === `/matches/${invitation.id}` });
}
