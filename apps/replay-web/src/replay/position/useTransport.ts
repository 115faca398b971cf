import { isRoutine } from '@ninelives/engine';
import { useEffect, useEffectEvent, useState } from 'react';
import { stored, useStored } from '../../storage/stored.ts';
import type { Frame } from '../reel/reel.ts';
import { stopAfter, stopBefore } from '../reel/steps.ts';
import type { Playhead } from './usePlayhead.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;
export const preferredSpeed = stored<number>('replay-speed', (found) => SPEEDS.find((speed) => speed === found) ?? 1);

export type Control =
  'toggle' | 'first' | 'last' | 'back' | 'forward' | 'eventBack' | 'eventForward' | 'markBack' | 'markForward';

export interface Transport {
  playing: boolean;
  speed: number;
  controls: Record<Control, () => void>;
  pause(): void;
}

/** How long a step stays at normal speed: time to read it, and to watch an explosion out. */
function dwellMs(shown: readonly Frame[]): number {
  if (shown.some(({ event }) => event.type === 'exploded' || event.type === 'revived')) return 2600;
  if (shown.some(({ game }) => game.status === 'lobby') || shown.every(({ event }) => isRoutine(event))) return 600;
  return 1500;
}

/** Play, pause and step. In a match that is still `growing`, playing waits at the end for more. */
export function useTransport(playhead: Playhead, growing: boolean): Transport {
  const { seq, frames, steps, marks, shown, seek, advance } = playhead;
  const speed = useStored(preferredSpeed);
  /** The step at which Play was pressed, which has been looked at already. */
  const [playedFrom, setPlayedFrom] = useState<number | null>(null);
  const atEnd = seq === frames.length;
  if (playedFrom !== null && atEnd && !growing) setPlayedFrom(null);
  const playing = playedFrom !== null;

  const stepOn = useEffectEvent(() => advance(stopAfter(steps, seq)));
  const dwell = dwellMs(shown) / speed;
  useEffect(() => {
    if (playedFrom === null || atEnd) return undefined;
    const timer = setTimeout(stepOn, seq === playedFrom ? 0 : dwell);
    return () => clearTimeout(timer);
  }, [playedFrom, atEnd, seq, dwell]);

  const pause = () => setPlayedFrom(null);
  const byHand = (move: () => void) => () => {
    pause();
    move();
  };
  const controls: Transport['controls'] = {
    toggle() {
      if (atEnd && !playing && !growing) seek(1);
      setPlayedFrom(playing ? null : seq);
    },
    first: byHand(() => seek(1)),
    last: byHand(() => seek(frames.length)),
    back: byHand(() => seek(stopBefore(steps, seq))),
    forward: byHand(() => advance(stopAfter(steps, seq))),
    eventBack: byHand(() => seek(seq - 1)),
    eventForward: byHand(() => advance(Math.min(seq + 1, frames.length))),
    markBack: byHand(() => seek(marks.findLast((mark) => mark.seq < seq)?.seq ?? 1)),
    markForward: byHand(() => seek(marks.find((mark) => mark.seq > seq)?.seq ?? frames.length)),
  };
  return { playing, speed, controls, pause };
}
