import type { Room } from '@ninelives/events';
import { useState } from 'react';
import { Link } from 'wouter';
import { Problem } from '../api/Failure.tsx';
import { FinishingOrder } from '../match/FinishingOrder.tsx';
import { Button, Confirmation, Name, Panel } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import styles from './room.module.css';
import { isHostOf, useCommands } from './useRoom.ts';

export function ScoreTable({ room }: { room: Room }) {
  const t = useRoomText();
  if (room.score.length === 0) return null;
  return (
    <table className={styles.score}>
      <caption>{t('score')}</caption>
      <thead>
        <tr>
          <th scope="col">
            <span className="visually-hidden">{t('score.rank')}</span>
          </th>
          <th scope="col">{t('score.name')}</th>
          <th scope="col">{t('score.wins')}</th>
          <th scope="col">{t('score.points')}</th>
        </tr>
      </thead>
      <tbody>
        {room.score.map(({ player, name, rank, wins, points }) => (
          <tr key={player ?? name} data-you={(player !== null && player === room.you.player) || undefined}>
            <td>{t.number(rank)}</td>
            <th scope="row">
              <Name cut>{name}</Name>
            </th>
            <td>{t.number(wins)}</td>
            <td>{t.number(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The score, and the matches that made it, the latest first. */
export function Evening({ room }: { room: Room }) {
  const t = useRoomText();
  const { send, error } = useCommands(room);
  const [isResetting, setResetting] = useState(false);

  const matches = room.played.map(({ id, outcome, order }, index) => (
    <li key={id}>
      <Link href={`/matches/${id}`}>
        {t.rich(outcome === 'counted' ? 'played.won' : `played.${outcome}`, {
          number: index + 1,
          name: <Name>{order[0]?.name ?? ''}</Name>,
        })}
      </Link>
      {outcome === 'counted' && index === room.played.length - 1 && (
        <FinishingOrder match={id} order={order} you={room.you.player} />
      )}
    </li>
  ));

  return (
    <Panel className={styles.column} aria-label={t('score')}>
      <ScoreTable room={room} />
      {room.score.length > 0 && <p className={styles.hint}>{t('score.hint')}</p>}
      <ul className={styles.played}>{matches.toReversed()}</ul>
      {isHostOf(room) && (
        <Button variant="ghost" size="sm" onClick={() => setResetting(true)}>
          {t('score.reset')}
        </Button>
      )}
      <Problem error={error} />
      {isResetting && (
        <Confirmation
          title={t('score.reset.ask')}
          confirm={t('score.reset')}
          onConfirm={() => send({ type: 'reset-score' })}
          onClose={() => setResetting(false)}
        >
          {t('score.reset.text')}
        </Confirmation>
      )}
    </Panel>
  );
}
