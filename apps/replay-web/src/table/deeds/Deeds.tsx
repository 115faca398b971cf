import { type Game, seatAt } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { type CSSProperties, type RefObject, useEffect, useState } from 'react';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { useLanguage } from '../../i18n/language.ts';
import { Avatar } from '../Avatar.tsx';
import type { Size } from '../size.ts';
import { arrowBetween, type Box, clearest, type Disc, type Point, shouldersOf } from './arrow.ts';
import styles from './Deeds.module.css';
import { deedsOf } from './deeds.ts';

interface DeedsProps {
  felt: RefObject<HTMLElement | null>;
  size: Size;
  game: Game;
  near: number;
  action: readonly UnchainedEvent[];
}

/** Names, and whatever else a card must not lie on. */
const LABELS = '[data-label]';
/** A card lies aslant, and so needs a little more than its own box. */
const LABEL_MARGIN = 2;

interface Places {
  middle: Point;
  /** By seat. The nearest seat is off the felt, so a small cat stands for it at the edge. */
  discs: Disc[];
  labels: Box[];
}

function placesOn(felt: HTMLElement, seats: number): Places {
  const frame = felt.getBoundingClientRect();
  function boxOf(part: Element, margin = 0): Box {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x: x - frame.x - margin, y: y - frame.y - margin, width: width + 2 * margin, height: height + 2 * margin };
  }
  const find = (place: string) => felt.querySelector(`[data-place="${place}"]`);
  const centre = boxOf(find('centre') ?? felt);
  const discs = Array.from({ length: seats }, (_, seat): Disc => {
    const { x, y, width, height } = boxOf(find(`seat-${seat}`) ?? find('near') ?? felt);
    return { x: x + width / 2, y: y + height / 2, radius: width / 2 };
  });
  const offTheFelt = [-frame.width, frame.width].map((x) => ({ x, y: 0, width: frame.width, height: frame.height }));
  return {
    discs,
    middle: { x: centre.x + centre.width / 2, y: centre.y + centre.height * 0.3 },
    labels: [...[...felt.querySelectorAll(LABELS)].map((label) => boxOf(label, LABEL_MARGIN)), ...offTheFelt],
  };
}

/** Who did what to whom, as arrows that stay until the next action. Nothing moves, so they suit reduced motion. */
export function Deeds({ felt, size, game, near, action }: DeedsProps) {
  const [places, setPlaces] = useState<Places>();
  const seats = game.seats.length;
  const language = useLanguage();
  const deeds = deedsOf(action);
  const latest = deeds.length > 0 ? game.seq : null;
  // The seats move with the size, the nearest seat and the direction of the text, and the labels with the game.
  useEffect(() => {
    if (felt.current && latest !== null) setPlaces(placesOn(felt.current, seats));
  }, [felt, seats, size, near, language, latest]);

  const cardWidth = Math.min(35, Math.max(20, 0.07 * Math.min(size.width, size.height)));
  const taken = [...(places?.labels ?? [])];
  const drawn = deeds.flatMap((deed) => {
    const from = places?.discs[deed.from];
    const to = deed.to === null || deed.to === deed.from ? undefined : places?.discs[deed.to];
    if (!from || (!to && deed.from === near)) return [];
    const { path, spots } = to ? arrowBetween(from, to, places.middle) : { path: undefined, spots: shouldersOf(from) };
    const box = clearest(spots, cardWidth, taken);
    taken.push(box);
    return { ...deed, path, box };
  });
  const nearDisc = drawn.some(({ from, to }) => from === near || to === near) && places?.discs[near];

  return (
    <div className={styles.deeds} style={{ '--card-width': `${cardWidth}px` } as CSSProperties} aria-hidden="true">
      <svg className={styles.arrows} aria-hidden="true">
        {drawn.map(({ seq, from, to, card, path }) => (
          <g key={seq} data-deed={card} data-from={from} data-to={to}>
            <path d={path} />
            <path d={path} />
          </g>
        ))}
      </svg>
      {drawn.map(({ seq, card, box }) => (
        <span key={seq} className={styles.token} style={{ left: box.x, top: box.y }} data-token>
          <MiniCard card={card} />
        </span>
      ))}
      {nearDisc && (
        <span className={styles.near} style={{ left: nearDisc.x, top: nearDisc.y }}>
          <Avatar name={seatAt(game, near).name} />
        </span>
      )}
    </div>
  );
}
