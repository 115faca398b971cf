import { seatOf } from '../replay/reel/perspective.ts';
import { type OddsChartProps, useMoment } from '../replay/slots.ts';
import { useFigures } from './figures.ts';
import { useAnalysisText } from './messages/index.ts';
import styles from './review/charts.module.css';
import { OddsArea } from './review/OddsArea.tsx';
import { useOdds } from './workers/useWorker.ts';

/** The chance of a kitten along the timeline. With no seat chosen it is what the whole table knew. */
export function OddsChart({ log, perspective, horizon }: OddsChartProps) {
  const t = useAnalysisText();
  const figures = useFigures();
  const { seq } = useMoment();
  const odds = useOdds(log, { seat: seatOf(perspective), truth: false });
  if (!odds || odds === 'failed') return null;
  const now = odds[seq - 1] ?? null;
  return (
    <>
      <OddsArea odds={odds} horizon={horizon} />
      <p className={styles.label} dir="auto">
        {/* With every card face up, the dial on the table gives another figure. */}
        {t(perspective === 'all' ? 'odds.public' : 'odds')} {now !== null && <b>{figures.percent(now)}</b>}
      </p>
    </>
  );
}
