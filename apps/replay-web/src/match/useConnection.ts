import type { MatchConnection } from '@ninelives/client';
import { useEffect, useState } from 'react';
import { client } from '../api/client.ts';

/** Follows a match for as long as the component is shown. */
export function useConnection(match: string, reader = client): MatchConnection | null {
  const [connection, setConnection] = useState<MatchConnection | null>(null);
  useEffect(() => {
    // The page shows a check of its own once the match has ended.
    const opened = reader.connect(match, { verify: false });
    setConnection(opened);
    return () => opened.close();
  }, [match, reader]);
  return connection;
}
