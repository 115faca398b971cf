import { type Game, rulesetOf, type Viewer } from '@ninelives/engine';
import type { Card, Move, UnchainedEvent } from '@ninelives/events';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { preparePictures } from '../cards/backgrounds.ts';
import { Felt } from './Felt.tsx';
import { NearHand } from './hand/NearHand.tsx';
import { useTableText } from './messages/index.ts';
import { Motion } from './motion/Motion.tsx';
import './properties.css';
import { Status } from './Status.tsx';
import { SeatDialog } from './seats/SeatDialog.tsx';
import { SeatPlate } from './seats/SeatPlate.tsx';
import { type Size, useSizeOf } from './size.ts';
import { pointedAtBy } from './suggestion.ts';
import styles from './Table.module.css';

export interface TableProps {
  /** Whatever this knows is drawn face up. */
  game: Game;
  /** Sits nearest. For a spectator, seat 0 does. */
  seat: Viewer;
  /** The events that have just led to `game`. Each is animated once. Without them the table jumps there. */
  events?: readonly UnchainedEvent[];
  /** The events of the latest action, drawn as arrows of who did what to whom. By default they are `events`. */
  action?: readonly UnchainedEvent[];
  /** A move for the nearest seat. Its cards, and its target or the pile, get a ring. */
  suggestion?: Move;
  /** Takes the place of the status beside the nearest seat. */
  caption?: ReactNode;
  speed?: number;
  /** Something to show by a seat's avatar. */
  bubble?: (seat: number) => ReactNode;
}

/** What a table that is played on puts in place of the parts that only show. */
interface TableControls {
  dock: ReactNode;
  story: ReactNode;
  tools: ReactNode;
  hand?: (size: Size) => ReactNode;
  /** Lies over the seats and piles, and leaves the dock and the hand free. */
  sheet?: ReactNode;
  /** Lies over the story, and over the felt only if it needs more room. The dock and its clock stay in sight. */
  overlay?: ReactNode;
  onDraw?: () => void;
  /** Seats that can be chosen, with what choosing each would do. */
  targets?: readonly { seat: number; label: string; choose(): void }[];
}

/** A match as one viewer knows it, as large as its parent. */
export function Table(props: TableProps & { controls?: TableControls }) {
  const { game, seat, events, action = events, suggestion, caption, speed = 1, bubble, controls } = props;
  const t = useTableText();
  const root = useRef<HTMLElement>(null);
  const hand = useRef<HTMLDivElement>(null);
  const handSize = useSizeOf(hand);
  const [inspected, setInspected] = useState<number | null>(null);
  const { deck } = rulesetOf(game);
  useEffect(() => preparePictures([null, ...(Object.keys(deck) as Card[])]), [deck]);

  const near = seat !== null && seat in game.seats ? seat : 0;
  const isSeated = game.seats.length > 0;
  const pointed = pointedAtBy(game, suggestion);
  const plate = (shown: number) => (
    <SeatPlate
      game={game}
      seat={shown}
      isNear={shown === near}
      isSuggested={shown === pointed.seat}
      target={controls?.targets?.find((target) => target.seat === shown)}
      onInspect={setInspected}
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
      <div
        className={styles.room}
        data-place="room"
        data-played={controls ? '' : undefined}
        data-holds={controls?.hand ? '' : undefined}
      >
        {controls && (
          <div className={styles.tools} data-tools>
            {controls.tools}
          </div>
        )}
        <Felt {...{ game, near, plate, action }} isPileSuggested={pointed.pile} onDraw={controls?.onDraw} />
        {controls && <div className={styles.story}>{controls.story}</div>}
        {controls?.sheet && <div className={styles.sheet}>{controls.sheet}</div>}
        {controls?.overlay && <div className={styles.overlay}>{controls.overlay}</div>}
        <div ref={hand} className={styles.hand} data-place={`hand-${near}`}>
          {controls?.hand?.(handSize) ??
            (isSeated && (
              <NearHand game={game} seat={near} size={handSize} suggested={pointed.cards} onInspect={setInspected} />
            ))}
        </div>
        <div className={styles.dock}>
          {isSeated && plate(near)}
          {controls?.dock ??
            (caption ? <div className={styles.caption}>{caption}</div> : <Status game={game} you={null} />)}
        </div>
      </div>
      <Motion table={root} game={game} events={events} speed={speed} />
      {inspected !== null && inspected in game.seats && (
        <SeatDialog game={game} seat={inspected} onClose={() => setInspected(null)} />
      )}
    </section>
  );
}
