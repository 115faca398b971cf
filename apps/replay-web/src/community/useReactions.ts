import type { MatchConnection } from '@ninelives/client';
import type { Reaction } from '@ninelives/events';
import { useEffect, useState } from 'react';
import { stored } from '../storage/stored.ts';

const SHOWN_MS = 4000;

export const reactionsMuted = stored('reactions-muted', (found) => found === true);

export interface Said {
  seat: number;
  reaction: Reaction;
}

/** What each seat has just said. While muted, a player sees only their own. */
export function useReactions(connection: MatchConnection): Said[] {
  const [said, setSaid] = useState<Said[]>([]);

  useEffect(
    () =>
      connection.onNotice((notice) => {
        if (notice.type !== 'reaction') return;
        if (reactionsMuted.get() && notice.seat !== connection.getState().seat) return;
        setSaid((before) => [...before.filter(({ seat }) => seat !== notice.seat), notice]);
        setTimeout(() => setSaid((before) => before.filter((other) => other !== notice)), SHOWN_MS);
      }),
    [connection],
  );

  return said;
}
