import type { Game } from '@ninelives/engine';
import { useEffect, useEffectEvent } from 'react';
import { CardFace } from '../../cards/CardFace.tsx';
import { nameAt } from '../../table/names.ts';
import { Button } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import type { Glimpse } from './glimpse.ts';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

/** It closes by itself, since play goes on beneath it. What it shows stays in the hand or on the pile's ribbon. */
const SHOWN_MS = { saw: 8000, watched: 6000, got: 3500, lost: 3500 };

export function GlimpseSheet({ game, glimpse, onClose }: { game: Game; glimpse: Glimpse; onClose(): void }) {
  const t = usePlayText();
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = setTimeout(() => close(), SHOWN_MS[glimpse.kind]);
    return () => clearTimeout(timer);
  }, [glimpse]);

  return (
    <Sheet title={t(glimpse.kind, { name: nameAt(game, glimpse.other) })}>
      <ol className={styles.row}>
        {glimpse.cards.map(({ card, depth }) => (
          <li key={depth ?? card} className={styles.captioned}>
            <CardFace card={card} />
            {depth !== undefined && (depth === 0 ? t('onTop') : t('under', { count: depth }))}
          </li>
        ))}
      </ol>
      <Button size="sm" onClick={onClose}>
        {t('dismiss')}
      </Button>
    </Sheet>
  );
}
