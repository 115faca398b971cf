import { useCallback } from 'react';
import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { Name } from '../ui/index.ts';
import styles from './FinishingOrder.module.css';
import { useMatchText } from './messages.ts';

/** Who outlasted whom in a match that has ended, with any change in rating. */
export function FinishingOrder({ match, you }: { match: string; you?: string }) {
  const t = useMatchText();
  const order = useQuery(useCallback(() => client.result(match), [match])).data?.order ?? [];
  if (order.length === 0) return null;
  return (
    <ol className={styles.order} aria-label={t('order')}>
      {order.map(({ seat, player, name, rating }, index) => (
        <li key={seat} data-you={player === you || undefined}>
          <b>{t.number(index + 1)}</b>
          <Name>{name}</Name>
          {rating && (
            <span className={styles.change} data-falls={rating.after < rating.before || undefined}>
              <span className="visually-hidden">{t('rating')} </span>
              {t.number(rating.after, { useGrouping: false })}{' '}
              <bdi dir="ltr">({t.number(rating.after - rating.before, { signDisplay: 'exceptZero' })})</bdi>
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
