import { Button, Panel } from '../../ui/index.ts';
import { MakeCode } from './MakeCode.tsx';
import { useRecoveryText } from './messages.ts';
import styles from './recovery.module.css';
import { useRecoveryOffer } from './useRecoveryOffer.ts';

/** Offers a way back to a player who has none. */
export default function OfferPanel() {
  const t = useRecoveryText();
  const offer = useRecoveryOffer();
  if (!offer) return null;
  return (
    <Panel className={styles.offer}>
      <p>
        <strong>{t('offer.title')}</strong> {t('offer.text')}
      </p>
      <div className={styles.row}>
        <MakeCode variant="sun" onMade={offer.onMade}>
          {t('make')}
        </MakeCode>
        <Button variant="ghost" onClick={offer.decline}>
          {t('offer.decline')}
        </Button>
      </div>
    </Panel>
  );
}
