import { memo } from 'react';
import type { Odds } from '../workers/useWorker.ts';
import styles from './charts.module.css';

/** Most odds are small, so heights go by the square root, and this chance is half-way up. */
export const ODDS_AT_HALF_HEIGHT = 0.25;

/** The SVG path of the odds, with a step at each change. It is at zero where no draw is to come. */
function staircase(odds: Odds): string {
  const risers = odds.flatMap((chance, index) =>
    chance === odds[index - 1] ? [] : `H${index}V${(1 - Math.sqrt(chance ?? 0)).toFixed(3)}`,
  );
  return `M0 1${risers.join('')}H${odds.length - 1}V1`;
}

export const OddsArea = memo(function OddsArea({ odds, horizon }: { odds: Odds; horizon: number }) {
  return (
    <svg className={styles.plot} viewBox={`0 0 ${odds.length - 1} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path className={styles.odds} d={staircase(odds.slice(0, horizon))} data-testid="odds" />
    </svg>
  );
});
