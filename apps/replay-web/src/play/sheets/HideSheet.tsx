import { asHidden, type Card, type Slot } from '@ninelives/events';
import { Dices, Minus, Plus } from 'lucide-react';
import type { CSSProperties } from 'react';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { Button, IconButton } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './HideSheet.module.css';
import sheetStyles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

interface HideSheetProps {
  title: string;
  pile: readonly Slot[];
  /** In the order in which they are hidden. */
  kittens: readonly Card[];
  /** Where the kittens before this one go. */
  placed: readonly number[];
  position: number;
  onMove(position: number): void;
}

/** A picture of the pile with a slider laid over it, so that tapping, dragging and the arrow keys all work. */
export function HideSheet({ title, pile, kittens, placed, position, onMove }: HideSheetProps) {
  const t = usePlayText();
  const hidden = kittens.map(asHidden);
  const before = placed.reduce((cards, at, index) => cards.toSpliced(at, 0, hidden[index] ?? null), pile);
  const bottom = before.length;
  const slots = before.map((card, index) => ({ card, index, place: index < position ? index : index + 1 }));
  const where = position === 0 ? t('onTop') : t('under', { count: position });
  const at = (place: number) => ({ '--along': place / Math.max(1, bottom) }) as CSSProperties;

  return (
    <Sheet title={title} asks>
      <div className={styles.picture} style={{ '--cards': bottom + 1 } as CSSProperties}>
        <input
          type="range"
          min={0}
          max={bottom}
          value={position}
          aria-label={title}
          aria-valuetext={where}
          onChange={({ target }) => onMove(target.valueAsNumber)}
        />
        {slots.map(({ card, index, place }) => (
          <span
            key={index}
            className={styles.card}
            style={{ ...at(place), zIndex: bottom - place }}
            data-known={card ?? undefined}
          >
            <MiniCard card={card} />
          </span>
        ))}
        <span className={styles.kitten} style={{ ...at(position), zIndex: bottom - position }}>
          <MiniCard card={hidden[placed.length] ?? null} />
        </span>
      </div>
      <div className={styles.stepper}>
        <IconButton icon={Minus} label={t('higher')} size="sm" onClick={() => onMove(Math.max(0, position - 1))} />
        <b>{where}</b>
        <IconButton icon={Plus} label={t('deeper')} size="sm" onClick={() => onMove(Math.min(bottom, position + 1))} />
      </div>
      <div className={sheetStyles.row}>
        <Button size="sm" onClick={() => onMove(0)}>
          {t('top')}
        </Button>
        <Button size="sm" icon={Dices} onClick={() => onMove(Math.floor(Math.random() * (bottom + 1)))}>
          {t('random')}
        </Button>
        <Button size="sm" onClick={() => onMove(bottom)}>
          {t('bottom')}
        </Button>
      </div>
    </Sheet>
  );
}
