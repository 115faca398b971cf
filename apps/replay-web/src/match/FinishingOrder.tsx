import { finishingOrder, type Game, seatAt } from '@ninelives/engine';
import type { PlayedMatch } from '@ninelives/events';
import { useCallback } from 'react';
import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { Name } from '../ui/index.ts';
import styles from './FinishingOrder.module.css';
import { useMatchText } from './messages.ts';

export const orderOf = (game: Game): PlayedMatch['order'] => finishingOrder(game).map((seat) => seatAt(game, seat));

interface FinishingOrderProps {
  match: string;
  /** The winner first. */
  order: PlayedMatch['order'];
  you?: string | null;
  /** Keeps room for the ratings, which are fetched. */
  expectsRatings?: boolean;
}

/** Who outlasted whom in a match that has ended, with any change in rating. */
export function FinishingOrder({ match, order, you, expectsRatings }: FinishingOrderProps) {
  const t = useMatchText();
  const result = useQuery(useCallback(() => client.result(match), [match])).data;
  const places = order.map((placed, index) => ({ ...placed, place: index + 1, rating: result?.order[index]?.rating }));
  return (
    <ol className={styles.order} aria-label={t('order')}>
      {places.map(({ place, player, name, rating }) => (
        <li key={place} data-you={(player !== null && player === you) || undefined}>
          <b>{t.number(place)}</b>
          <Name cut>{name}</Name>
          {rating ? (
            <span className={styles.change} data-falls={rating.after < rating.before || undefined}>
              <span className="visually-hidden">{t('rating')} </span>
              {t.number(rating.after, { useGrouping: false })}{' '}
              <bdi dir="ltr">({t.number(rating.after - rating.before, { signDisplay: 'exceptZero' })})</bdi>
            </span>
          ) : (
            expectsRatings && <span className={styles.change} />
          )}
        </li>
      ))}
    </ol>
  );
}
