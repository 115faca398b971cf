import type { Game } from '@ninelives/engine';
import { CircleHelp } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Button, Dialog, Loading } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './Rules.module.css';

const Rules = lazy(() => import('./Rules.tsx'));

/** Opens this match's rules over the table. `call` is what the player is being asked, which must stay in sight. */
export function RulesButton({ game, call }: { game: Game; call: ReactNode }) {
  const t = usePlayText();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button
        className={styles.opener}
        size="sm"
        icon={CircleHelp}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('rules')}
      </Button>
      {isOpen && (
        <Dialog title={t('howToPlay')} onClose={close}>
          <Suspense fallback={<Loading />}>
            <Rules game={game} />
          </Suspense>
          <div className={styles.foot}>
            {call}
            <Button variant="sun" size="sm" onClick={close}>
              {t('toTable')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
