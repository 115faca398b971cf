import { type Game, seatAt } from '@ninelives/engine';
import type { Card, Move } from '@ninelives/events';
import { useState } from 'react';
import { useCardWords } from '../cards/words.ts';
import type { HeldCard } from '../table/seats/fan.ts';
import { useSelection } from './hand/selection.ts';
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
  /** The player has picked a card or moved, and so has stopped reading. */
  onActivity(): void;
}

/** The state of one player's controls, and what they offer now. */
export function useControls(game: Game, seat: number, { onMove, onReturn, onActivity }: Handlers) {
  const t = usePlayText();
  const words = useCardWords();
  const { prompt } = game;
  const selection = useSelection(game, seat);
  const sender = useSender(prompt?.id, onMove);
  const passing = usePassing(game, seat, onMove);
  const [draft, setDraft] = useState<{ prompt?: number; step: Step | null }>({ step: null });

  const situation: Situation = {
    game,
    seat,
    t,
    words,
    picked: selection.picked.map(({ card }) => card),
    putBack: selection.clear,
    step: draft.prompt === prompt?.id ? draft.step : null,
    setStep: (step) => setDraft({ prompt: prompt?.id, step }),
    send(move: Move) {
      if (sender.isReady && move.type !== 'pass') {
        selection.clear();
        onActivity();
      }
      void sender.send(move);
    },
  };
  const isAway = prompt !== null && seatAt(game, seat).away;
  const offer = isAway ? offerReturn(situation, onReturn) : withPassing(offerFor(situation), situation, passing);
  const actions = offer.actions.map(sender.guarded);

  /** A card that answers the prompt by itself, such as a Nope, is played at a touch. Any other is picked. */
  function touch(held: HeldCard<Card>): void {
    const isPicking = prompt?.kind === 'turn' || prompt?.kind === 'give';
    const answer = isPicking ? undefined : actions.find(({ card }) => card === held.card)?.run;
    if (answer) {
      answer();
      return;
    }
    selection.toggle(held);
    onActivity();
    if (situation.step?.kind === 'naming') situation.setStep(null);
  }

  return {
    ...offer,
    actions,
    problem: sender.refused ? refusalText(t, sender.refused.code) : offer.problem,
    selection: { ...selection, toggle: touch },
    isReady: sender.isReady,
    guards: sender.guards,
  };
}
