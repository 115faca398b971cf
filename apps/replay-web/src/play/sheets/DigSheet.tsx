import type { Slot } from '@ninelives/events';
import { CardFace } from '../../cards/CardFace.tsx';
import { usePlayText } from '../messages/index.ts';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

export function DigSheet({ pile, onChoose }: { pile: readonly Slot[]; onChoose(keep: boolean): void }) {
  const t = usePlayText();
  const [top = null, next = null] = pile;
  return (
    <Sheet title={t('digTitle')}>
      <div className={styles.row}>
        <button type="button" className={styles.captioned} onClick={() => onChoose(true)}>
          <CardFace card={top} />
          {t('onTop')}
        </button>
        <button type="button" className={styles.captioned} onClick={() => onChoose(false)}>
          <CardFace card={next} />
          {t('under', { count: 1 })}
        </button>
      </div>
    </Sheet>
  );
}
