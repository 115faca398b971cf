import type { View } from '@ninelives/events';
import { Bot, Crown, Plus, X } from 'lucide-react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { useEditionText } from '../editions/messages.ts';
import { isolate } from '../i18n/isolate.ts';
import { Avatar } from '../table/Avatar.tsx';
import { Badge, IconButton, Name } from '../ui/index.ts';
import { favouriteBotLevel } from './bot-level.ts';
import { useLobbyText } from './messages.ts';
import styles from './Seats.module.css';

export function Seats({ view, isHost }: { view: View; isHost: boolean }) {
  const t = useLobbyText();
  const editionText = useEditionText();
  const { run, error } = useAction();
  const { id, capacity, seats, host } = view;

  function place(seat: number) {
    const sitter = seats[seat];
    if (!sitter) {
      return (
        <li key={seat} className={styles.seat}>
          {isHost ? (
            <button
              type="button"
              className={styles.addBot}
              onClick={() => run(() => client.addBot(id, favouriteBotLevel.get()))}
            >
              <span className={styles.chair}>
                <Plus />
              </span>
              <span className={styles.name}>{t('seat.addBot')}</span>
            </button>
          ) : (
            <>
              <span className={styles.chair} />
              <span className={styles.name}>{t('seat.free')}</span>
            </>
          )}
        </li>
      );
    }
    const { name, player, level } = sitter;
    return (
      <li key={player ?? name} className={styles.seat}>
        <Avatar name={name} className={styles.avatar} />
        <Name className={styles.name}>{name}</Name>
        <span className={styles.badges}>
          {seat === view.seat && <Badge fill="mint">{t('seat.you')}</Badge>}
          {player !== null && player === host && (
            <Badge fill="sun" icon={Crown}>
              {t('seat.host')}
            </Badge>
          )}
          {level && (
            <Badge fill="sky" icon={Bot}>
              {t('seat.bot', { level: editionText(`level.${level}`) })}
            </Badge>
          )}
        </span>
        {isHost && seat !== view.seat && (
          <IconButton
            icon={X}
            size="sm"
            className={styles.remove}
            label={t('seat.remove', { name: isolate(name) })}
            // The next guest moves up under the pointer, so the second click of a double one must do nothing.
            onClick={({ detail }) => detail < 2 && run(() => client.unseat(id, seat, player ?? { bot: name }))}
          />
        )}
      </li>
    );
  }

  return (
    <div className={styles.table}>
      <p role="status" className={styles.count}>
        {t('seat.count', { taken: seats.length, capacity })}
      </p>
      <ul className={styles.seats} aria-label={t('seats')}>
        {Array.from({ length: capacity }, (_, seat) => place(seat))}
      </ul>
      <Problem error={error} />
    </div>
  );
}
