import type { Move } from '@ninelives/events';
import { type KeyboardEvent, useEffect, useState } from 'react';
import { dropRepeatedClicks } from '../ui/index.ts';
import type { Action } from './offers/offer.ts';

type Answer = { code: string } | null;

/** Makes a move in answer to the prompt with that id, and gives its refusal or null. */
export type OnMove = (move: Move, prompt: number) => Answer | Promise<Answer>;

/** A press that comes sooner than this after a new prompt was aimed at the one before. */
const SETTLE_MS = 350;
const REFUSAL_SHOWN_MS = 4000;

/** Sends one move at a time, and only for the prompt that the player has had time to see. */
export function useSender(prompt: number | undefined, onMove: OnMove) {
  const [settled, setSettled] = useState<number>();
  const [answered, setAnswered] = useState<number>();
  const [refused, setRefused] = useState<Answer>(null);
  const isReady = prompt !== undefined && settled === prompt && answered !== prompt;

  useEffect(() => {
    const timer = setTimeout(() => setSettled(prompt), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [prompt]);

  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(null), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [refused]);

  async function send(move: Move): Promise<void> {
    if (!isReady) return;
    dropRepeatedClicks();
    setAnswered(prompt);
    setRefused(null);
    const refusal = await onMove(move, prompt);
    setAnswered((latest) => (latest === prompt ? undefined : latest));
    // A pass that comes after its window has closed changes nothing, so that refusal is not shown.
    if (move.type !== 'pass' || refusal?.code !== 'stale-prompt') setRefused(refusal);
  }

  /** Any action may put another button under the pointer, so the second click of a double click is ignored. */
  function guarded(action: Action): Action {
    if (!action.run) return action;
    const run = () => {
      if (!isReady && !action.anyTime) return;
      dropRepeatedClicks();
      action.run?.();
    };
    return { ...action, run };
  }

  /** For the element around the controls: a held key makes no second move. */
  const guards = {
    onKeyDownCapture(event: KeyboardEvent) {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };

  return { send, isReady, refused, guarded, guards };
}
