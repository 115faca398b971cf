import { readLog } from '@ninelives/engine';
import type { LogFile } from '@ninelives/events';
import { useCallback } from 'react';
import { client } from './client.ts';
import { type Query, useQuery } from './useQuery.ts';

/** The sealed log of an ended match, read as warily as a file from disk. */
export const useLog = (match: string): Query<LogFile> =>
  useQuery(useCallback(async () => readLog(new TextEncoder().encode(await client.log(match))), [match]));
