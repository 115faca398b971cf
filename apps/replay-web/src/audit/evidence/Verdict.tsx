import type { Judgement } from '@ninelives/engine';
import { useAuditText } from '../messages/index.ts';
import styles from './evidence.module.css';
import { RemarkText } from './RemarkText.tsx';

/** The answer to the player's claim, in one sentence. A claim of their own wording has none. */
export function Verdict({ judgement }: { judgement: Judgement | undefined }) {
  const t = useAuditText();
  return (
    <section className={styles.verdict} aria-label={t('verdict')} data-answer={judgement?.answer}>
      {judgement ? <RemarkText remark={judgement.verdict} /> : <p>{t('noVerdict')}</p>}
    </section>
  );
}
