import { type Game, hasHouseRules } from '@ninelives/engine';
import { CircleHelp, House } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { useEditionText } from '../../editions/messages.ts';
import { Button, Dialog, LazyPart, Loading } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import styles from './Rules.module.css';

const Rules = lazy(() => import('./Rules.tsx'));

/** Opens this match's rules over the table. `call` is what the player is being asked, which must stay in sight. */
export function RulesButton({ game, call }: { game: Game; call: ReactNode }) {
  const t = usePlayText();
  const [isOpen, setOpen] = useState(false);
  const houseRules = useEditionText()('houseRules');
  const houseLook = hasHouseRules(game.ruleset) && ({ icon: House, variant: 'sun', title: houseRules } as const);
  const close = () => setOpen(false);
  return (
    <>
      <Button
        className={styles.opener}
        size="sm"
        icon={CircleHelp}
        {...houseLook}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>{t('rules')}</span>
      </Button>
      {isOpen && (
        <Dialog title={t('howToPlay')} onClose={close}>
          <LazyPart loading={<Loading />}>
            <Rules game={game} />
          </LazyPart>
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
