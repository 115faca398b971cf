import type { OddsChartProps } from '../replay/slots.ts';
import { OddsArea } from './review/OddsArea.tsx';
import { useOdds } from './workers/useWorker.ts';

/** The chance of a kitten along the timeline. With no seat chosen it is what the whole table knew. */
export function OddsChart({ log, perspective }: OddsChartProps) {
  const odds = useOdds(log, { seat: typeof perspective === 'number' ? perspective : null, truth: false });
  return odds && odds !== 'failed' && <OddsArea odds={odds} />;
}
