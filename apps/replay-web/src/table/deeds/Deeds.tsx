import { type Game, seatAt } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { type RefObject, useEffect, useState } from 'react';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { useLanguage } from '../../i18n/language.ts';
import { Avatar } from '../Avatar.tsx';
import type { Size } from '../size.ts';
import { arrowBetween, beside, type Disc, type Point } from './arrow.ts';
import styles from './Deeds.module.css';
import { deedsOf } from './deeds.ts';

interface DeedsProps {
  felt: RefObject<HTMLElement | null>;
  size: Size;
  game: Game;
  near: number;
  action: readonly UnchainedEvent[];
}

const NEAR_RADIUS = 14;

interface Places {
  middle: Point;
  /** By seat. The nearest seat is off the felt, so a small cat stands for it at the edge. */
  discs: Disc[];
}

function placesOn(felt: HTMLElement, seats: number): Places {
  const frame = felt.getBoundingClientRect();
  const boxOf = (place: string) => felt.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  const centre = boxOf('centre') ?? frame;
  const x = centre.x - frame.x;
  const aside = Math.min(260, centre.width / 2 - NEAR_RADIUS * 1.6) * (document.dir === 'rtl' ? 1 : -1);
  const edge = { x: x + centre.width / 2 + aside, y: frame.height - NEAR_RADIUS - 2 };
  const discs = Array.from({ length: seats }, (_, seat): Disc => {
    const box = boxOf(`seat-${seat}`);
    if (!box) return { ...edge, radius: NEAR_RADIUS };
    return { x: box.x + box.width / 2 - frame.x, y: box.y + box.height / 2 - frame.y, radius: box.width / 2 };
  });
  return { discs, middle: { x: x + centre.width / 2, y: centre.y - frame.y + centre.height * 0.3 } };
}

/** Who did what to whom, as arrows that stay until the next action. Nothing moves, so they suit reduced motion. */
export function Deeds({ felt, size, game, near, action }: DeedsProps) {
  const [places, setPlaces] = useState<Places>();
  const seats = game.seats.length;
  const language = useLanguage();
  // The seats move with the size, the nearest seat and the direction of the text.
  useEffect(() => {
    if (felt.current) setPlaces(placesOn(felt.current, seats));
  }, [felt, seats, size, near, language]);

  const drawn = deedsOf(action).flatMap((deed) => {
    const from = places?.discs[deed.from];
    const to = deed.to === null || deed.to === deed.from ? undefined : places?.discs[deed.to];
    if (!from || (!to && deed.from === near)) return [];
    return { ...deed, ...(to ? arrowBetween(from, to, places.middle) : { path: undefined, spot: beside(from) }) };
  });
  const nearDisc = drawn.some(({ from, to }) => from === near || to === near) && places?.discs[near];

  return (
    <div className={styles.deeds} aria-hidden="true">
      <svg className={styles.arrows} aria-hidden="true">
        {drawn.map(({ seq, from, to, card, path }) => (
          <g key={seq} data-deed={card} data-from={from} data-to={to}>
            <path d={path} />
            <path d={path} />
          </g>
        ))}
      </svg>
      {drawn.map(({ seq, card, spot }) => (
        <span key={seq} className={styles.token} style={{ left: spot.x, top: spot.y }}>
          <MiniCard card={card} />
        </span>
      ))}
      {nearDisc && (
        <span className={styles.token} style={{ left: nearDisc.x, top: nearDisc.y }}>
          <Avatar name={seatAt(game, near).name} />
        </span>
      )}
    </div>
  );
}
