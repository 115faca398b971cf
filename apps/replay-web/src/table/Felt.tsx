import type { Game } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import { RotateCcw, RotateCw } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { MiniCard } from '../cards/MiniCard.tsx';
import { Deeds } from './deeds/Deeds.tsx';
import styles from './Felt.module.css';
import { useTableText } from './messages/index.ts';
import { PileRibbon } from './piles/PileRibbon.tsx';
import { Piles } from './piles/Piles.tsx';
import { FarHand } from './seats/FarHand.tsx';
import { ringOf, SIDES } from './seats/ring.ts';
import { useSizeOf } from './size.ts';

interface FeltProps {
  game: Game;
  near: number;
  plate(seat: number): ReactNode;
  action?: readonly UnchainedEvent[];
  isPileSuggested?: boolean;
  onDraw?: () => void;
}

/** The cloth: the other seats around the piles. */
export function Felt({ game, near, plate, action, isPileSuggested, onDraw }: FeltProps) {
  const t = useTableText();
  const felt = useRef<HTMLDivElement>(null);
  const size = useSizeOf(felt);
  const ring = ringOf(game.seats.length, near, size);
  const isCrowded = ring.start.length > 1;
  const facesPerRow = ring.isTight || isCrowded ? Infinity : size.width / ring.top.length < 130 ? 7 : 10;
  const isReversed = game.direction === -1;
  const [faceUp] = game.faceUp;
  const showsDirection = game.status === 'playing' && game.seats.length > 2;

  return (
    <div ref={felt} className={styles.felt}>
      <div
        className={styles.ring}
        style={{ '--along-top': Math.max(ring.top.length, ring.start.length > 0 ? 5 : 1) } as CSSProperties}
        data-tight={ring.isTight || undefined}
        data-crowded={isCrowded || undefined}
        data-danger={game.prompt?.kind === 'kitten' || undefined}
        data-direction={showsDirection ? (isReversed ? 'reversed' : 'onward') : undefined}
      >
        <div className={styles.cloth} />
        {action && <Deeds felt={felt} size={size} game={game} near={near} action={action} />}
        {SIDES.filter((side) => ring[side].length > 0).map((side) => (
          <ul key={side} className={styles.seats} data-side={side}>
            {ring[side].map((seat) => (
              <li key={seat}>
                {plate(seat)}
                <FarHand game={game} seat={seat} facesPerRow={facesPerRow} />
              </li>
            ))}
          </ul>
        ))}
        <div className={styles.centre}>
          <Piles game={game} isSuggested={isPileSuggested} onDraw={onDraw} />
        </div>
        <div className={styles.ribbon}>
          <span className={styles.near} data-place="near" />
          <PileRibbon pile={game.drawPile} />
          {showsDirection && isCrowded && !isReversed && (
            <span className={styles.clockwise} role="img" aria-label={t('direction')} title={t('direction')}>
              <RotateCw className="mirrored" />
            </span>
          )}
          {showsDirection && isReversed && (
            <p className={styles.notice}>
              <RotateCcw size={15} className="mirrored" />
              <span>{t('reversed')}</span>
            </p>
          )}
          {faceUp && (
            <p className={styles.notice} data-face-up>
              <MiniCard card={faceUp} />
              <span>{t('faceUp')}</span>
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
