import { editionOf, isAlive, seatAt } from '@ninelives/engine';
import type { Move } from '@ninelives/events';
import { FastForward } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useCardWords } from '../cards/words.ts';
import { Status } from '../table/Status.tsx';
import { Table, type TableProps } from '../table/Table.tsx';
import { Actions } from './dock/Actions.tsx';
import { Hand } from './hand/Hand.tsx';
import { useSelection } from './hand/selection.ts';
import { useKeys } from './keys.ts';
import { usePlayText } from './messages/index.ts';
import type { News } from './news.ts';
import type { Action, Offer, Step } from './offers/offer.ts';
import { offerFor } from './offers/offers.tsx';
import { refusalText } from './offers/reasons.ts';
import styles from './PlayTable.module.css';
import { usePassing } from './passing.ts';
import { type OnMove, useSender } from './sender.ts';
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
  const words = useCardWords();
  const { game, seat } = table;
  const { prompt } = game;
  const root = useRef<HTMLDivElement>(null);
  const selection = useSelection(game, seat);
  const sender = useSender(prompt?.id, onMove);
  const passing = usePassing(game, seat, onMove);
  const [draft, setDraft] = useState<{ prompt?: number; step: Step | null }>({ step: null });
  const setStep = (step: Step | null) => setDraft({ prompt: prompt?.id, step });

  async function send(move: Move): Promise<void> {
    if (!sender.isReady) return;
    if (move.type !== 'pass') news.closeGlimpse();
    if (move.type !== 'pass') selection.clear();
    await sender.send(move);
  }

  function toggle(held: Parameters<typeof selection.toggle>[0]): void {
    selection.toggle(held);
    news.closeGlimpse();
    if (draft.step?.kind === 'naming') setStep(null);
  }

  const picked = selection.picked.map(({ card }) => card);
  const step = draft.prompt === prompt?.id ? draft.step : null;
  const offer: Offer =
    prompt && seatAt(game, seat).away
      ? { hint: t('awayHint'), actions: [{ id: 'return', label: t('comeBack'), look: 'main', run: onReturn }] }
      : offerFor({ game, seat, picked, putBack: selection.clear, step, setStep, send, t, words });

  const isWindow = prompt?.kind === 'nope' || prompt?.kind === 'clairvoyance';
  const hasRoom = offer.actions.length === 0 || (isWindow && prompt.seats.includes(seat));
  const passUntilTurn: Action = {
    id: 'pass-until-turn',
    label: t('passUntilTurn'),
    icon: FastForward,
    pressed: passing.isOn,
    run: passing.toggle,
  };
  const offered = passing.isPassing ? [] : offer.actions;
  const actions = passing.isPossible && hasRoom ? [passUntilTurn, ...offered] : offered;
  useKeys(root, actions);

  const problem = sender.refused ? refusalText(t, sender.refused.code) : offer.problem;
  const dead = !isAlive(game, seat) && prompt && t(editionOf(game).revival ? 'deadForNow' : 'deadForGood');
  const dock = (
    <>
      <Status game={game} you={seat} detail={offer.hint} otherwise={news.lines.at(-1)?.text ?? dead} />
      {countdown}
      <Actions game={game} actions={actions} isReady={sender.isReady} />
      <div className={styles.problem} role="status">
        {problem && <p>{problem}</p>}
      </div>
    </>
  );
  const glimpse = news.glimpse && <GlimpseSheet game={game} glimpse={news.glimpse} onClose={news.closeGlimpse} />;

  return (
    <div ref={root} className={styles.play} {...sender.guards}>
      <Table
        {...table}
        controls={{
          dock,
          tools,
          hand: <Hand game={game} seat={seat} selection={{ ...selection, toggle }} />,
          sheet: endSheet || offer.sheet || glimpse,
          onDraw: actions.find(({ id }) => id === 'draw')?.run,
          targets: actions.flatMap(({ seat, label, run }) =>
            seat === undefined || !run ? [] : { seat, label, choose: run },
          ),
        }}
      />
    </div>
  );
}
