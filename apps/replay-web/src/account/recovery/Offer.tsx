import { stored, useStored } from '../../storage/stored.ts';
import { Button, Panel } from '../../ui/index.ts';
import { useAccount } from '../account.ts';
import { MakeCode } from './MakeCode.tsx';
import { useRecoveryText } from './messages.ts';
import styles from './recovery.module.css';
import { useRecovery } from './useRecovery.ts';

/** The player who has said "not now" in this browser. */
const declinedBy = stored('way-back-declined', (found) => (typeof found === 'string' ? found : null));

/** Offers a way back to a player who has none: as one button at the end of a match, and as a panel elsewhere. */
export default function Offer({ asButton }: { asButton?: boolean }) {
  const t = useRecoveryText();
  const player = useAccount()?.id;
  const { data: recovery, reload } = useRecovery();
  const hasDeclined = useStored(declinedBy) === player;
  if (!player || recovery !== null || hasDeclined) return null;

  if (asButton) {
    return (
      <MakeCode size="sm" onMade={reload}>
        {t('offer.button')}
      </MakeCode>
    );
  }
  return (
    <Panel className={styles.offer}>
      <p>
        <strong>{t('offer.title')}</strong> {t('offer.text')}
      </p>
      <div className={styles.row}>
        <MakeCode variant="sun" onMade={reload}>
          {t('make')}
        </MakeCode>
        <Button variant="ghost" onClick={() => declinedBy.set(player)}>
          {t('offer.decline')}
        </Button>
      </div>
    </Panel>
  );
}
