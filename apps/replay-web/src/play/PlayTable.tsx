import { hasEnded } from '@ninelives/engine';
import type { ReactNode } from 'react';
import { Status } from '../table/Status.tsx';
import { Table, type TableProps } from '../table/Table.tsx';
import { Announcer } from './Announcer.tsx';
import { Countdown } from './dock/Countdown.tsx';
import { usePlayText } from './messages/index.ts';
import { useNews } from './news.ts';
import styles from './PlayTable.module.css';
import { SeatedTable } from './SeatedTable.tsx';
import type { OnMove } from './sender.ts';
import { EndSheet } from './sheets/EndSheet.tsx';

export interface PlayTableProps extends TableProps {
  onMove: OnMove;
  /** The time on the clock that sets the deadlines. Without it there is no countdown. */
  now?: () => number;
  /** Takes the seat back from a bot. */
  onReturn?: () => void;
  /** Buttons for the table's corner. */
  tools?: ReactNode;
  /** What to offer once the match is won. */
  ending?: ReactNode;
}

/** The table with all that a player needs to move, or a spectator to follow. It knows nothing of connections. */
export function PlayTable({ onMove, now, onReturn, tools, ending, ...table }: PlayTableProps) {
  const t = usePlayText();
  const { game, seat, events } = table;
  const { prompt } = game;
  const news = useNews(game, seat, events);
  const isAsked = prompt?.seats.some((asked) => asked === seat) ?? false;
  const countdown = now && prompt && <Countdown game={game} prompt={prompt} isMine={isAsked} now={now} />;

  const endSheet = hasEnded(game) && (
    <EndSheet game={game} seat={seat}>
      {ending}
    </EndSheet>
  );
  const spectatorDock = (
    <>
      <Status game={game} you={null} otherwise={news.lines.at(-1)?.text ?? t('spectating')} />
      {countdown}
    </>
  );

  return (
    <div className={styles.play}>
      {seat === null ? (
        <Table {...table} controls={{ dock: spectatorDock, sheet: endSheet, tools }} />
      ) : (
        <SeatedTable key={seat} {...table} {...{ seat, onMove, onReturn, tools, endSheet, countdown, news }} />
      )}
      <Announcer game={game} seat={seat} lines={news.lines} />
    </div>
  );
}
