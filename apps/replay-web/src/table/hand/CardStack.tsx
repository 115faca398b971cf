import { memo } from 'react';
import '../../cards/backgrounds.ts';
import { useCardWords } from '../../cards/words.ts';
import { useTableText } from '../messages/index.ts';
import styles from './CardStack.module.css';
import type { Print } from './spread.ts';
import type { Stack } from './stacks.ts';

/** Alike cards, one on another, as large as their parent. */
export const CardStack = memo(function CardStack({ card, count, print }: Stack & { print: Print }) {
  const t = useTableText();
  const words = useCardWords();
  const kind = card ?? 'back';
  const beneath = Array.from({ length: count - 1 }, (_, depth) => depth);
  return (
    <span className={styles.stack} data-print={print}>
      <span className={styles.face} data-card={kind}>
        {card && <span className={print === 'picture' ? 'visually-hidden' : styles.name}>{words.name(card)}</span>}{' '}
        <span className={styles.picture} data-picture={kind} />
        {card && (
          <span className={print === 'card' || print === 'tile' ? styles.effect : 'visually-hidden'} data-effect>
            {words.text(card)}
          </span>
        )}
      </span>{' '}
      {beneath.map((depth) => (
        <span key={depth} className={styles.beneath} data-card={kind} />
      ))}
      {count > 1 && <span className={styles.count}>{t('times', { count })}</span>}
    </span>
  );
});
