import { Bomb } from 'lucide-react';
import { Button } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

interface DeathSheetProps {
  mayReturn: boolean;
  onConfirm(): void;
  onCancel(): void;
}

export function DeathSheet({ mayReturn, onConfirm, onCancel }: DeathSheetProps) {
  const t = usePlayText();
  return (
    <Sheet title={t('explodeAsk')} asks>
      <p>{t(mayReturn ? 'explodeForNow' : 'explodeForGood')}</p>
      <div className={styles.row}>
        <Button onClick={onCancel}>{t('explodeCancel')}</Button>
        <Button variant="danger" icon={Bomb} onClick={onConfirm}>
          {t('explodeConfirm')}
        </Button>
      </div>
    </Sheet>
  );
}
