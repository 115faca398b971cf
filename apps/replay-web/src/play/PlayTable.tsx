import { hasEnded } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';
import type { ReactNode } from 'react';
import { HouseRules } from '../editions/HouseRules.tsx';
import { isAsked } from '../table/asked.ts';
import { shortNameAt } from '../table/names.ts';
import { Status } from '../table/Status.tsx';
import { Table, type TableProps } from '../table/Table.tsx';
import { useHeadline } from '../table/useHeadline.ts';
import { Announcer } from './Announcer.tsx';
import { Countdown } from './dock/Countdown.tsx';
import { RulesButton } from './help/RulesButton.tsx';
import { usePlayText } from './messages/index.ts';
import { useNews } from './news.ts';
import styles from './PlayTable.module.css';
import { SeatedTable } from './SeatedTable.tsx';
import type { OnMove } from './sender.ts';
import { EndSheet } from './sheets/EndSheet.tsx';
import { Story } from './story/Story.tsx';

export interface PlayTableProps extends TableProps {
  onMove: OnMove;
  /** Every event so far, as the seat may see it. Without it the story starts when the table is first shown. */
  log?: readonly UnchainedEvent[];
  /** The time on the clock that sets the deadlines. Without it there is no countdown. */
  now?: () => number;
  /** Takes the seat back from a bot. */
  onReturn?: () => void;
  /** Buttons for the bar above the table. */
  tools?: ReactNode;
  /** What goes on around the game, such as a vote or the chat. */
  overlay?: ReactNode;
  /** What to offer once the match is won. */
  ending?: ReactNode;
}

/** The table with all that a player needs to move, or a spectator to follow. It knows nothing of connections. */
export function PlayTable(props: PlayTableProps) {
  const { onMove, log, now, onReturn, tools: extraTools, overlay, ending, ...shown } = props;
  const t = usePlayText();
  const { game, seat, events } = shown;
  const { prompt } = game;
  const news = useNews(game, seat, events, log);
  const headline = useHeadline(game, seat, shortNameAt);
  const table = { ...shown, action: news.action };
  const isMine = isAsked(game, seat);
  const countdown = now && prompt && <Countdown game={game} prompt={prompt} isMine={isMine} now={now} />;

  const call = isMine && (
    <>
      <p>{headline}</p>
      {countdown}
    </>
  );
  const tools = (
    <>
      {extraTools}
      <RulesButton game={game} call={call} />
    </>
  );
  const story = (
    <Story
      passages={news.passages}
      you={seat}
      preface={
        <>
          <b>{t('goal')}</b>
          <HouseRules game={game} />
        </>
      }
    />
  );
  const endSheet = hasEnded(game) && (
    <EndSheet game={game} seat={seat}>
      {ending}
    </EndSheet>
  );
  const spectatorDock = (
    <>
      <Status game={game} you={null} otherwise={t('spectating')} />
      {countdown}
    </>
  );

  return (
    <div className={styles.play}>
      {seat === null ? (
        <Table {...table} controls={{ dock: spectatorDock, sheet: endSheet, tools, story, overlay }} />
      ) : (
        <SeatedTable
          key={seat}
          {...table}
          {...{ seat, onMove, onReturn, tools, story, overlay, endSheet, countdown, news }}
        />
      )}
      <Announcer game={game} seat={seat} lines={news.lines} />
    </div>
  );
}
