import { type Game, seatOfPlayer } from '@ninelives/engine';
import type { Ruling } from '@ninelives/events';
import { Badge, Name, Panel } from '../ui/index.ts';
import styles from './audit.module.css';
import { StatusBadge } from './Labels.tsx';
import { useAuditText } from './messages/index.ts';
import { Statement } from './Statement.tsx';
import { Time } from './Time.tsx';

export function Rulings({ rulings, game }: { rulings: readonly Ruling[]; game: Game }) {
  const t = useAuditText();
  return (
    <Panel className={styles.stack} aria-live="polite">
      <h2>{t('rulings')}</h2>
      {rulings.length === 0 && <p className={styles.quiet}>{t('noRuling')}</p>}
      {[...rulings.entries()].map(([place, { outcome, note, moderator, at }]) => (
        <article key={place} className={styles.stack}>
          <p className={styles.line}>
            <StatusBadge status={outcome} />
            <strong>
              <Name>{moderator.name}</Name>
            </strong>
            {seatOfPlayer(game, moderator.id) !== null && <Badge>{t('playedHere')}</Badge>}
            <Time at={at} />
          </p>
          <Statement>{note}</Statement>
        </article>
      ))}
    </Panel>
  );
}
