import { type Game, seatAt } from '@ninelives/engine';
import type { Card, Move } from '@ninelives/events';
import { useEffect, useState } from 'react';
import { useCardWords } from '../cards/words.ts';
import { mayPick, pickAfter } from './hand/picking.ts';
import { usePlayText } from './messages/index.ts';
import type { Situation, Step } from './offers/offer.ts';
import { offerFor } from './offers/offers.tsx';
import { refusalText } from './offers/reasons.ts';
import { offerReturn, withPassing } from './offers/waiting.ts';
import { usePassing } from './passing.ts';
import { type OnMove, useSender } from './sender.ts';

interface Handlers {
  onMove: OnMove;
  onReturn?: () => void;
  /** The player has tapped a card or moved, and so has finished with what they were shown. */
  onActivity(): void;
}

/** A move in the making. It belongs to one prompt, so that nothing picked for one question answers the next. */
interface Draft {
  prompt?: number;
  picked: Card[];
  step: Step | null;
}

const BLANK: Draft = { picked: [], step: null };
const READING_MS = 7000;

/** The card that was last tapped to be read. Unlike a pick it offers no move, and so may outlast its prompt. */
function useReading() {
  const [reading, setReading] = useState<Card | null>(null);
  useEffect(() => {
    const timer = reading && setTimeout(() => setReading(null), READING_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [reading]);
  return [reading, setReading] as const;
}

/** The state of one player's controls, and what they offer now. */
export function useControls(game: Game, seat: number, { onMove, onReturn, onActivity }: Handlers) {
  const t = usePlayText();
  const words = useCardWords();
  const { prompt } = game;
  const sender = useSender(prompt?.id, onMove);
  const passing = usePassing(game, seat, onMove);
  const [reading, setReading] = useReading();
  const [draft, setDraft] = useState(BLANK);
  const isAway = prompt !== null && seatAt(game, seat).away;
  const { picked, step } = draft.prompt === prompt?.id && !isAway ? draft : BLANK;

  const situation: Situation = {
    game,
    seat,
    t,
    words,
    picked,
    step,
    putBack: () => setDraft(BLANK),
    setStep: (next) => setDraft({ prompt: prompt?.id, picked, step: next }),
    send(move: Move) {
      if (sender.isReady && move.type !== 'pass') {
        setReading(null);
        onActivity();
      }
      void sender.send(move);
    },
  };
  const offer = isAway ? offerReturn(situation, onReturn) : withPassing(offerFor(situation), situation, passing);

  function tap(card: Card): void {
    onActivity();
    const isPick = mayPick(game, seat, card);
    setReading(isPick || card === reading ? null : card);
    if (!isPick) return;
    const next = pickAfter(game, seat, picked, card, step?.kind === 'combining');
    const staysCombining = step?.kind === 'combining' && next.some((kept) => picked.includes(kept));
    setDraft({ prompt: prompt?.id, picked: next, step: staysCombining ? step : null });
  }

  return {
    ...offer,
    actions: offer.actions.map(sender.guarded),
    note: reading ? `${words.name(reading)}: ${words.text(reading)}` : offer.note,
    problem: sender.refused && refusalText(t, sender.refused.code),
    picked,
    tap,
    isReady: sender.isReady,
    guards: sender.guards,
  };
}
