import { editionOf, isAlive } from '@ninelives/engine';
import { type ReactNode, useRef } from 'react';
import { Status } from '../table/Status.tsx';
import { Table, type TableProps } from '../table/Table.tsx';
import { useControls } from './controls.ts';
import { Actions } from './dock/Actions.tsx';
import { Hand } from './hand/Hand.tsx';
import { useKeys } from './keys.ts';
import { usePlayText } from './messages/index.ts';
import type { News } from './news.ts';
import styles from './PlayTable.module.css';
import type { OnMove } from './sender.ts';
import { GlimpseSheet } from './sheets/GlimpseSheet.tsx';

interface SeatedTableProps extends TableProps {
  seat: number;
  onMove: OnMove;
  onReturn?: () => void;
  news: News;
  tools: ReactNode;
  countdown: ReactNode;
  endSheet: ReactNode;
}

/** Wires what the player is offered to the dock, the hand, the pile, the seats and the keyboard. */
export function SeatedTable({ onMove, onReturn, news, tools, countdown, endSheet, ...table }: SeatedTableProps) {
  const t = usePlayText();
  const { game, seat } = table;
  const root = useRef<HTMLDivElement>(null);
  const { actions, hint, problem, sheet, selection, isReady, guards } = useControls(game, seat, {
    onMove,
    onReturn,
    onActivity: news.closeGlimpse,
  });
  useKeys(root, actions);

  const isOut = game.status === 'playing' && !isAlive(game, seat);
  const idle = isOut ? t(editionOf(game).revival ? 'deadForNow' : 'deadForGood') : undefined;
  const dock = (
    <>
      <Status game={game} you={seat} detail={hint} otherwise={news.lines.at(-1)?.text} />
      {countdown}
      <Actions game={game} actions={actions} isReady={isReady} idle={idle} />
      <div className={styles.problem} role="status">
        {problem && <p>{problem}</p>}
      </div>
    </>
  );
  const glimpse = news.glimpse && <GlimpseSheet game={game} glimpse={news.glimpse} onClose={news.closeGlimpse} />;
  const targets = actions.flatMap(({ seat, label, run }) =>
    seat !== undefined && run ? { seat, label, choose: run } : [],
  );

  return (
    <div ref={root} className={styles.play} {...guards}>
      <Table
        {...table}
        controls={{
          dock,
          tools,
          targets,
          hand: <Hand game={game} seat={seat} selection={selection} />,
          sheet: endSheet || sheet || glimpse,
          onDraw: actions.find(({ id }) => id === 'draw')?.run,
        }}
      />
    </div>
  );
}
