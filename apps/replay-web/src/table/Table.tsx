import { editionOf, type Game, type Viewer } from '@ninelives/engine';
import type { Card, UnchainedEvent } from '@ninelives/events';
import { type ReactNode, useEffect, useRef } from 'react';
import { preparePictures } from '../cards/backgrounds.ts';
import { useTableText } from './messages/index.ts';
import { Motion } from './motion/Motion.tsx';
import { PileRibbon } from './piles/PileRibbon.tsx';
import { Piles } from './piles/Piles.tsx';
import './properties.css';
import { Status } from './Status.tsx';
import { FarHand, NearHand } from './seats/Hands.tsx';
import { SeatPlate } from './seats/SeatPlate.tsx';
import styles from './Table.module.css';
import { TableWidth, useWidthOf } from './width.ts';

export interface TableProps {
  /** Whatever this knows is drawn face up. */
  game: Game;
  /** Sits nearest. For a spectator, seat 0 does. */
  seat: Viewer;
  /** The events that have just led to `game`. Each is animated once. Without them the table jumps there. */
  events?: readonly UnchainedEvent[];
  speed?: number;
  /** Something to show by a seat's avatar. */
  bubble?: (seat: number) => ReactNode;
}

/** What a table that is played on puts in place of the parts that only show. */
interface TableControls {
  dock: ReactNode;
  hand?: ReactNode;
  /** Lies over the seats and piles, and leaves the dock and the hand free. */
  sheet?: ReactNode;
  tools?: ReactNode;
  onDraw?: () => void;
  /** Seats that can be chosen, with what choosing each would do. */
  targets?: readonly { seat: number; label: string; choose(): void }[];
}

/** A match as one viewer knows it, as large as its parent. */
export function Table({ game, seat, events, speed = 1, bubble, controls }: TableProps & { controls?: TableControls }) {
  const t = useTableText();
  const root = useRef<HTMLElement>(null);
  const width = useWidthOf(root);
  const { deck } = editionOf(game);
  useEffect(() => preparePictures([null, ...(Object.keys(deck) as Card[])]), [deck]);

  const near = seat !== null && seat in game.seats ? seat : 0;
  const others = game.seats.slice(1).map((_, offset) => (near + 1 + offset) % game.seats.length);
  const isSeated = game.seats.length > 0;
  const plate = (shown: number) => (
    <SeatPlate
      game={game}
      seat={shown}
      isNear={shown === near}
      target={controls?.targets?.find((target) => target.seat === shown)}
      bubble={bubble?.(shown)}
    />
  );

  return (
    <section
      ref={root}
      className={styles.table}
      aria-label={t('table')}
      data-seq={game.seq}
      data-ended={game.status === 'finished' || undefined}
      data-jumped={events ? undefined : ''}
    >
      <TableWidth value={width}>
        <div className={styles.room} data-place="room" data-played={controls ? '' : undefined}>
          <div className={styles.felt} data-danger={game.prompt?.kind === 'kitten' || undefined} />
          <ul className={styles.others} data-count={others.length}>
            {others.map((other) => (
              <li key={other}>
                {plate(other)}
                <FarHand game={game} seat={other} />
              </li>
            ))}
          </ul>
          <div className={styles.centre}>
            <Piles game={game} onDraw={controls?.onDraw} />
          </div>
          <div className={styles.ribbon}>
            <PileRibbon pile={game.drawPile} />
          </div>
          {controls?.sheet && <div className={styles.sheet}>{controls.sheet}</div>}
          <div className={styles.hand} data-place={`hand-${near}`}>
            {controls?.hand ?? (isSeated && <NearHand game={game} seat={near} />)}
          </div>
          <div className={styles.dock}>
            {isSeated && plate(near)}
            {controls?.dock ?? <Status game={game} you={null} />}
          </div>
          {controls?.tools && <div className={styles.tools}>{controls.tools}</div>}
        </div>
      </TableWidth>
      <Motion table={root} game={game} events={events} speed={speed} />
    </section>
  );
}
