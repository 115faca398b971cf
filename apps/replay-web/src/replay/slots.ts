// What the replay hands to the panels that other features mount in it.
import type { MatchEvent } from '@ninelives/events';
import { createContext, use } from 'react';
import type { Perspective } from './reel/perspective.ts';
import type { Frame } from './reel/reel.ts';

export type { Perspective };

/** Moves the playhead to the state after event `seq`, and to another perspective if one is given. */
export type Seek = (seq: number, perspective?: Perspective) => void;

export const SeekContext = createContext<Seek>(() => {});

/** For anything that is rendered inside the replay. */
export const useSeek = (): Seek => use(SeekContext);

export interface ShownMoment {
  /** The whole match as the perspective saw it. Event `seq` is frame `seq - 1`. */
  frames: readonly Frame[];
  seq: number;
  perspective: Perspective;
  /** The last event that may be shown without spoiling. */
  horizon: number;
}

export const MomentContext = createContext<ShownMoment>({ frames: [], seq: 1, perspective: 'all', horizon: 1 });

/** Where the playhead stands, for anything that is rendered inside the replay. */
export const useMoment = (): ShownMoment => use(MomentContext);

export interface OddsChartProps {
  log: readonly MatchEvent[];
  perspective: Perspective;
  /** The last event that may be shown without spoiling. */
  horizon: number;
}

export interface WhatIfProps {
  log: readonly MatchEvent[];
  perspective: Perspective;
  /** Skips the set-up: the perspective's seat plays on at once, against cards dealt again. */
  isRetry: boolean;
  seq: number;
  onClose(): void;
}
