// What this browser's player has been told already.
import type { Attention } from '@ninelives/events';
import * as z from 'zod';
import { stored } from '../storage/stored.ts';
import { newsOfCases } from './calls.ts';

export const actsRead = stored('acts-read', (found) => z.number().safeParse(found).data ?? 0);
export const casesRead = stored('cases-read', (found) => z.record(z.string(), z.number()).safeParse(found).data ?? {});

export function markActsRead(upTo: number): void {
  if (upTo > actsRead.get()) actsRead.set(upTo);
}

/** Forgets the cases that are no longer news. */
export function markCaseRead(attention: Attention, dispute: string): void {
  const [news, read] = [newsOfCases(attention), casesRead.get()];
  const latest = news.find((told) => told.dispute === dispute)?.at;
  if (latest === undefined || latest === read[dispute]) return;
  const kept = Object.entries(read).filter(([id]) => news.some((told) => told.dispute === id));
  casesRead.set({ ...Object.fromEntries(kept), [dispute]: latest });
}
