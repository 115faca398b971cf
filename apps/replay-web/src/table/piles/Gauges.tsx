import { type Game, isNoped, kittenChance } from '@ninelives/engine';
import { KITTEN, type Pending } from '@ninelives/events';
import { Check, X } from 'lucide-react';
import type { CSSProperties } from 'react';
import '../../cards/backgrounds.ts';
import { useTableText } from '../messages/index.ts';
import styles from './Gauges.module.css';

/** The chance that the top card is a kitten, for all that the viewer knows. */
export function Risk({ game }: { game: Game }) {
  const t = useTableText();
  const risk = kittenChance(game);
  // Only a certainty may read as 0% or 100%.
  const shown = risk === 0 || risk === 1 ? risk : Math.min(0.99, Math.max(0.01, risk));
  const bound = Math.abs(shown - risk) > 0.005 && (shown > risk ? '<' : '>');
  return (
    <p className={styles.gauge} data-risk data-label>
      <span className={styles.dial} style={{ '--risk': risk } as CSSProperties}>
        <span data-picture={KITTEN} />
      </span>
      <span className={styles.reading}>
        <b>
          {bound}
          {t.number(shown, { style: 'percent' })}
        </b>{' '}
        {t('risk')}
      </span>
    </p>
  );
}

/** Where a chain of Nopes stands. */
export function NopeChain({ action }: { action: Pending }) {
  const t = useTableText();
  const { nopes } = action;
  const happens = !isNoped(action);
  return (
    <p className={styles.gauge} data-verdict={happens ? 'yes' : 'no'} data-label>
      <b key={nopes} className={styles.stamp}>
        {happens ? <Check /> : <X />}
        {t(happens ? 'yes' : 'no')}
      </b>{' '}
      <span className={styles.count}>{nopes === 0 ? t('unlessNoped') : t('nopes', { count: nopes })}</span>
    </p>
  );
}
