// What the viewer hands to the panels that other features mount in it.
import type { MatchEvent } from '@ninelives/events';
import { createContext, use } from 'react';
import type { Perspective } from './reel/perspective.ts';

export type { Perspective };

/** Moves the viewer to the state after event `seq`, and to another perspective if one is given. */
export type Seek = (seq: number, perspective?: Perspective) => void;

export const SeekContext = createContext<Seek>(() => {});

/** For anything that is rendered inside the viewer. */
export const useSeek = (): Seek => use(SeekContext);

export interface OddsChartProps {
  log: readonly MatchEvent[];
  perspective: Perspective;
}

export interface AnalysisPanelProps extends OddsChartProps {
  seq: number;
  onSeek(seq: number): void;
}

export interface WhatIfProps extends OddsChartProps {
  seq: number;
  onClose(): void;
}
