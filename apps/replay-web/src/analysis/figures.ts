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
