import type { CheckNotice } from '@ninelives/client';
import type { ReactNode } from 'react';
import { Button } from '../../ui/index.ts';
import { Figure, Figures } from '../Figures.tsx';
import { useCheckText } from './messages/index.ts';
import styles from './Notice.module.css';

export interface NoticeActions {
  onSeek(seq: number): void;
  onAcceptKey(key: string): void;
}

function Box({ fact, hint, children }: { fact: string; hint: string; children?: ReactNode }) {
  return (
    <div className={styles.notice}>
      <strong>{fact}</strong>
      <p>{hint}</p>
      {children}
    </div>
  );
}

/** A fact that only the player can tell from a fault, with the innocent explanation and what to do otherwise. */
export function Notice({ notice, onSeek, onAcceptKey }: { notice: CheckNotice } & NoticeActions) {
  const t = useCheckText();
  switch (notice.code) {
    case 'moves-from-elsewhere':
      return (
        <Box fact={t('notice.moves', { count: notice.seqs.length })} hint={t('notice.movesHint')}>
          <Button size="sm" onClick={() => onSeek(Math.min(...notice.seqs))}>
            {t('notice.movesSeek')}
          </Button>
        </Box>
      );
    case 'joined-elsewhere':
      return <Box fact={t('notice.joined')} hint={t('notice.joinedHint')} />;
    case 'new-key':
      return (
        <Box fact={t('notice.key')} hint={t('notice.keyHint')}>
          <Figures>
            <Figure label={t('knownKey')}>{notice.known}</Figure>
            <Figure label={t('newKey')}>{notice.key}</Figure>
          </Figures>
          <Button size="sm" onClick={() => onAcceptKey(notice.key)}>
            {t('acceptKey')}
          </Button>
        </Box>
      );
  }
}
