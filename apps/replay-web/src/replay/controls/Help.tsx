import { FAULTY_GRADES } from '@ninelives/engine';
import { Dialog } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import { MARK_KINDS } from '../reel/marks.ts';
import styles from './Help.module.css';
import { MarkIcon } from './MarkIcon.tsx';

const KEYS = {
  toggle: ['Space'],
  step: ['←', '→'],
  event: ['Shift ←', 'Shift →'],
  mark: ['PgUp', 'PgDn'],
  ends: ['Home', 'End'],
} as const;

export function Help({ onClose }: { onClose(): void }) {
  const t = useReplayText();
  return (
    <Dialog title={t('help')} onClose={onClose}>
      <ul className={styles.list}>
        {[...MARK_KINDS, ...FAULTY_GRADES].map((kind) => (
          <li key={kind}>
            {t(`mark-${kind}`)}
            <MarkIcon kind={kind} />
          </li>
        ))}
      </ul>
      <ul className={styles.list}>
        {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((use) => (
          <li key={use}>
            {t(`keys-${use}`)}
            <span className={styles.keys} dir="ltr">
              {KEYS[use].map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
