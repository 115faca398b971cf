import type { Estimate } from '@ninelives/engine';
import { useMemo } from 'react';
import { useAnalysisText } from './messages/index.ts';

/** Chances in the language's own digits. Changes and margins are in percentage points. */
export function useFigures() {
  const t = useAnalysisText();
  return useMemo(
    () => ({
      percent: (share: number) => t.number(share, { style: 'percent' }),
      change: (share: number) => t.number(Math.round(share * 100), { signDisplay: 'exceptZero' }),
      margin: ({ margin }: Estimate) => (margin > 0 ? `±${t.number(Math.ceil(margin * 100))}` : ''),
    }),
    [t],
  );
}

export const CAUSES = ['luck', 'choice', 'rivals'] as const;
export type Causes = Record<(typeof CAUSES)[number], number>;

const toPoint = (share: number) => Math.round(share * 100);

/** Rounds the three causes to whole points that add up to the change as it is shown. The largest takes up the slack. */
export function roundCauses(causes: Causes, before: number, after: number): Causes {
  const points = { luck: toPoint(causes.luck), choice: toPoint(causes.choice), rivals: toPoint(causes.rivals) };
  const largest = CAUSES.reduce((one, other) => (Math.abs(causes[other]) > Math.abs(causes[one]) ? other : one));
  points[largest] += toPoint(after) - toPoint(before) - points.luck - points.choice - points.rivals;
  return { luck: points.luck / 100, choice: points.choice / 100, rivals: points.rivals / 100 };
}
