import type { Game } from '@ninelives/engine';
import type { ReactNode } from 'react';
import { useSeek } from '../../replay/slots.ts';
import { Name } from '../../ui/index.ts';
import { useAuditText } from '../messages/index.ts';
import styles from './evidence.module.css';

/** What the sentences of the evidence are made of. */
export function useWording({ seats }: Game) {
  const t = useAuditText();
  const seek = useSeek();
  return {
    t,
    who: (seat: number): ReactNode => <Name className={styles.who}>{seats[seat]?.name ?? ''}</Name>,
    /** A link to a step, as one seat knew it if that is given. */
    step: (seq: number, seat?: number): ReactNode => (
      <button key={seq} type="button" className={styles.step} onClick={() => seek(seq, seat ?? 'all')}>
        {t('step', { seq })}
      </button>
    ),
    gap: (ms: number): string => t(ms >= 0 ? 'after' : 'before', { ms: Math.abs(ms) }),
  };
}

export type Wording = ReturnType<typeof useWording>;
