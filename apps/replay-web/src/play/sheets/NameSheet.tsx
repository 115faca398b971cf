import type { Card } from '@ninelives/events';
import { Eye } from 'lucide-react';
import '../../cards/backgrounds.ts';
import { CardPicture } from '../../cards/CardPicture.tsx';
import { useCardWords } from '../../cards/words.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

interface NameSheetProps {
  names: readonly Card[];
  /** What the target is known to hold. */
  held: readonly Card[];
  onName(card: Card): void;
}

export function NameSheet({ names, held, onName }: NameSheetProps) {
  const t = usePlayText();
  const words = useCardWords();
  return (
    <Sheet title={t('nameCard')} asks>
      <div className={styles.names}>
        {names.map((card) => (
          <button
            key={card}
            type="button"
            data-colours={card}
            title={held.includes(card) ? t('theyHoldIt') : undefined}
            onClick={() => onName(card)}
          >
            <CardPicture card={card} />
            {words.name(card)}
            {held.includes(card) && <Eye size={18} />}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
