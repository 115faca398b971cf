import { type Game, isAlive, seatAt } from '@ninelives/engine';
import { CardPicture } from '../../cards/CardPicture.tsx';
import { Avatar } from '../../table/Avatar.tsx';
import { Button, Name } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';
import type { Action } from '../offers/offer.ts';
import styles from './Actions.module.css';

const VARIANTS = { main: 'sun', nope: 'danger', plain: 'plain', small: 'plain', icon: 'plain' } as const;

/** Among more seats than this, the choice is made on the seats themselves. */
const MOST_SEATS = 3;

interface ActionsProps {
  game: Game;
  actions: readonly Action[];
  /** While false, a move would not be taken: one is on its way, or the prompt has only just come. */
  isReady: boolean;
  /** Fills the row when there is nothing to do. */
  idle?: string;
}

export function Actions({ game, actions, isReady, idle }: ActionsProps) {
  const t = usePlayText();
  const seats = actions.filter(({ seat }) => seat !== undefined).length;
  const choosesSeat = seats > 1;
  const shown = seats > MOST_SEATS ? actions.filter(({ seat }) => seat === undefined) : actions;
  return (
    <div className={styles.actions} data-actions tabIndex={-1}>
      {actions.length === 0 && idle && <p className={styles.idle}>{idle}</p>}
      {shown.map(({ id, label, note, look = 'plain', icon, card, seat, shortcut, pressed, anyTime, run }) => {
        const name = seat === undefined ? null : seatAt(game, seat).name;
        const isSeat = choosesSeat && name !== null;
        return (
          <Button
            key={id}
            className={styles.action}
            variant={run ? VARIANTS[look] : 'plain'}
            icon={icon}
            data-look={isSeat ? 'seat' : look}
            data-possible={run ? '' : undefined}
            aria-label={isSeat || look === 'icon' ? label : undefined}
            aria-disabled={!run || !(isReady || anyTime)}
            aria-pressed={pressed}
            aria-keyshortcuts={shortcut}
            onClick={run}
          >
            {card && <CardPicture card={card} />}
            {seat !== undefined && name !== null && <Avatar name={name} dead={!isAlive(game, seat)} />}
            {look !== 'icon' && (
              <span className={styles.label}>
                {isSeat ? <Name cut>{name}</Name> : label} {note && <small>{note}</small>}
              </span>
            )}
            {run && shortcut && shortcut !== 'Escape' && (
              <span className={styles.key} aria-hidden="true">
                {shortcut}
              </span>
            )}
          </Button>
        );
      })}
      {seats > MOST_SEATS && <p className={styles.prompt}>{t('tapSeat')}</p>}
    </div>
  );
}
