import type { Card } from '@ninelives/events';
import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { CardFace } from '../../cards/CardFace.tsx';
import { placeAfter } from '../keys.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

interface AlterSheetProps {
  /** As they lie now, from the top. */
  cards: readonly Card[];
  /** For each place from the top, the index in `cards` of what goes there. */
  order: readonly number[];
  onOrder(order: number[]): void;
}

/** A finger that has moved less than this many pixels has tapped. */
const SLACK = 8;

/** The top cards in a row. A card is dragged to its place, or moved by the arrow keys, or tapped to go on top. */
export function AlterSheet({ cards, order, onOrder }: AlterSheetProps) {
  const t = usePlayText();
  const [drag, setDrag] = useState<{ place: number; from: number; by: number } | null>(null);
  const wasDropped = useRef(false);

  function move(from: number, to: number): void {
    const place = Math.max(0, Math.min(order.length - 1, to));
    onOrder(order.toSpliced(from, 1).toSpliced(place, 0, ...order.slice(from, from + 1)));
  }

  function grab({ currentTarget, pointerId, clientX }: PointerEvent, place: number): void {
    currentTarget.setPointerCapture(pointerId);
    wasDropped.current = false;
    setDrag({ place, from: clientX, by: 0 });
  }

  /** A tap is taken here too, since a browser may send no click for one that follows a quick drag. */
  function drop({ currentTarget, clientX, button }: PointerEvent): void {
    setDrag(null);
    if (!drag || button !== 0) return;
    wasDropped.current = true;
    const places = Math.round((clientX - drag.from) / currentTarget.clientWidth);
    const isTap = Math.abs(clientX - drag.from) < SLACK;
    move(drag.place, isTap ? 0 : drag.place + (document.dir === 'rtl' ? -places : places));
  }

  function press(event: KeyboardEvent, place: number): void {
    wasDropped.current = false;
    const to = placeAfter(event.key, place, order.length);
    if (to === undefined) return;
    event.preventDefault();
    move(place, to);
  }

  return (
    <Sheet title={t('alterTitle')} asks>
      <ol className={styles.row}>
        {order.map((index, place) => (
          <li key={index}>
            <button
              type="button"
              className={styles.captioned}
              data-movable
              style={drag?.place === place ? { translate: `${drag.by}px -4px`, zIndex: 1 } : undefined}
              onPointerDown={(event) => grab(event, place)}
              onPointerMove={({ clientX }) => drag && setDrag({ ...drag, by: clientX - drag.from })}
              onPointerUp={drop}
              onPointerCancel={() => setDrag(null)}
              onClick={() => wasDropped.current || move(place, 0)}
              onKeyDown={(event) => press(event, place)}
            >
              <CardFace card={cards[index] ?? null} />
              {place === 0 ? t('onTop') : t('under', { count: place })}
            </button>
          </li>
        ))}
      </ol>
      <p className={styles.advice}>{t('alterHow')}</p>
    </Sheet>
  );
}
