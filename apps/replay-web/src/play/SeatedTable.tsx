import { isAlive, rulesetOf, seatAt } from '@ninelives/engine';
import { type FocusEvent, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { Status } from '../table/Status.tsx';
import { pointedAtBy } from '../table/suggestion.ts';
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

/** In order of preference. A card comes first, since pressing one makes no move. */
const REFUGES = ['[data-hand] [tabindex="0"]', '[data-actions]'];

/**
 * A move often removes the button or card that made it, and the browser then drops the focus on the page. This keeps
 * it at the table. It gives the `onFocus` for the element around the controls.
 */
function useKeptFocus(table: RefObject<HTMLElement | null>): (event: FocusEvent) => void {
  const last = useRef<Element>(null);
  useEffect(() => {
    if (last.current?.isConnected !== false || document.activeElement !== document.body) return;
    const refuges = REFUGES.map((selector) => table.current?.querySelector<HTMLElement>(selector));
    refuges.find((refuge) => refuge)?.focus({ preventScroll: true });
  });
  return ({ target }) => {
    last.current = target;
  };
}

interface SeatedTableProps extends TableProps {
  seat: number;
  onMove: OnMove;
  onReturn?: () => void;
  news: News;
  tools: ReactNode;
  story: ReactNode;
  overlay: ReactNode;
  countdown: ReactNode;
  endSheet: ReactNode;
}

/** Wires what the player is offered to the dock, the hand, the pile, the seats and the keyboard. */
export function SeatedTable(props: SeatedTableProps) {
  const { onMove, onReturn, news, tools, story, overlay, countdown, endSheet, ...table } = props;
  const t = usePlayText();
  const { game, seat, suggestion } = table;
  const root = useRef<HTMLDivElement>(null);
  const { actions, hint, note, problem, sheet, picked, tap, isReady, guards } = useControls(game, seat, {
    onMove,
    onReturn,
    onActivity: news.closeGlimpse,
  });
  const glimpse = !sheet && news.glimpse;
  useKeys(root, glimpse ? [{ shortcut: 'Escape', run: news.closeGlimpse }, ...actions] : actions);
  const onFocus = useKeptFocus(root);

  const isOut = game.status === 'playing' && !isAlive(game, seat);
  const idle = isOut ? t(rulesetOf(game).revival ? 'deadForNow' : 'deadForGood') : undefined;
  const whyAway = game.prompt && seatAt(game, seat).away ? news.whyAway : undefined;
  const dock = (
    <>
      <Status game={game} you={seat} detail={whyAway ?? hint} />
      {countdown}
      <Actions game={game} actions={actions} isReady={isReady} idle={idle} />
      <div className={styles.remark} role="status">
        {(problem ?? note) && <p data-problem={problem ? '' : undefined}>{problem ?? note}</p>}
      </div>
    </>
  );
  const targets = actions.flatMap(({ seat, label, run }) =>
    seat !== undefined && run ? { seat, label, choose: run } : [],
  );
  const suggested = pointedAtBy(game, suggestion).cards;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the controls inside it.
    <div ref={root} className={styles.play} onFocus={onFocus} {...guards}>
      <Table
        {...table}
        controls={{
          dock,
          tools,
          story,
          overlay,
          targets,
          hand: (size) => <Hand {...{ game, seat, size, picked, suggested }} onTap={tap} />,
          sheet:
            endSheet ||
            sheet ||
            (glimpse && <GlimpseSheet game={game} glimpse={glimpse} onClose={news.closeGlimpse} />),
          onDraw: actions.find(({ id }) => id === 'draw')?.run,
        }}
      />
    </div>
  );
}
