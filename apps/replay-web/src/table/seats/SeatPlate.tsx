import { type Game, isAlive, nextLiving, seatAt } from '@ninelives/engine';
import { Bot, ChevronsRight, Coffee, Ellipsis, Eye, type LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { Name } from '../../ui/index.ts';
import { useNoResult } from '../../void/no-result.ts';
import { Avatar } from '../Avatar.tsx';
import { isAsked } from '../asked.ts';
import { useTableText } from '../messages/index.ts';
import { nameAt } from '../names.ts';
import styles from './SeatPlate.module.css';

interface SeatPlateProps {
  game: Game;
  seat: number;
  isNear: boolean;
  isSuggested: boolean;
  onInspect(seat: number): void;
  target?: { label: string; choose(): void };
  bubble?: ReactNode;
}

interface SignProps {
  icon: LucideIcon;
  label: string;
  className?: string;
}

const Sign = memo(function Sign({ icon: Icon, label, className }: SignProps) {
  return (
    <span className={className} role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
});

const ONWARD = <ChevronsRight />;

export function SeatPlate({ game, seat, isNear, isSuggested, target, onInspect, bubble }: SeatPlateProps) {
  const t = useTableText();
  const { name, player, away } = seatAt(game, seat);
  const isDead = !isAlive(game, seat);
  const hasTurn = game.status === 'playing' && game.turn === seat && !isDead;
  const isNext = game.status === 'playing' && !hasTurn && nextLiving(game, game.turn) === seat;
  const killer = game.laidOut.find((laid) => laid.seat === seat)?.card;
  const isScared = hasTurn && game.prompt?.kind === 'kitten';
  const hasWon = useNoResult() === null && game.winner === seat;
  const mood = hasWon ? 'proud' : isScared ? 'scared' : 'calm';

  return (
    <div
      className={styles.plate}
      data-seat={seat}
      data-near={isNear || undefined}
      data-turn={hasTurn || hasWon || undefined}
      data-mood={isDead ? 'dead' : mood}
      data-suggested={isSuggested || undefined}
    >
      <div className={styles.portrait} data-place={`seat-${seat}`}>
        {/* Chromium animates an <svg> on the main thread, and a box around it off that thread. */}
        <div className={styles.avatar}>
          <Avatar name={name} dead={isDead} mood={mood} />
        </div>
        {isAsked(game, seat) && !hasTurn && <Sign icon={Ellipsis} label={t('asked')} className={styles.sign} />}
        <span className={styles.onward} data-onward data-next={isNext || undefined} aria-hidden="true">
          {ONWARD}
        </span>
        {game.watchers.includes(seat) && <Sign icon={Eye} label={t('watching')} className={styles.sign} />}
        {hasTurn && game.owed > 1 && (
          <span className={styles.owed} role="img" aria-label={t('owes', { count: game.owed })}>
            {t('times', { count: game.owed })}
          </span>
        )}
        {killer && (
          <span className={styles.kitten} aria-hidden="true">
            <MiniCard card={killer} />
          </span>
        )}
      </div>
      <p className={styles.name} title={name} data-label>
        {player === null && <Sign icon={Bot} label={t('bot')} className={styles.player} />}
        {away && <Sign icon={Coffee} label={t('away')} className={styles.player} />}
        <Name cut>{name}</Name>
        {isDead && <span className="visually-hidden">{t('dead')}</span>}
      </p>
      <button
        type="button"
        className={target ? styles.target : styles.inspect}
        aria-label={target?.label ?? t(isNext ? 'aboutNext' : 'about', { name: nameAt(game, seat) })}
        data-target={target && ''}
        onClick={target?.choose ?? (() => onInspect(seat))}
      />
      <div className={styles.bubble}>{bubble}</div>
    </div>
  );
}
