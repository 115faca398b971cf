import type { Game } from '@ninelives/engine';
import type { Card, Move, MoveOf } from '@ninelives/events';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardWords } from '../../cards/words.ts';
import type { usePlayText } from '../messages/index.ts';

export type PlayText = ReturnType<typeof usePlayText>;

/** One thing that the player can do. The dock, the keyboard, the seats and the pile are all wired from these. */
export interface Action {
  id: string;
  label: string;
  /** A second, smaller line. */
  note?: string;
  look?: 'main' | 'nope' | 'plain' | 'small' | 'icon';
  icon?: LucideIcon;
  card?: Card;
  /** The seat that this chooses, which can then be clicked as well. */
  seat?: number;
  shortcut?: 'D' | 'N' | 'P' | 'Escape';
  pressed?: boolean;
  /** It answers no prompt, and so need not wait for one to settle. */
  anyTime?: boolean;
  /** Left out while the action is shown but not possible. */
  run?: () => void;
}

/** What the player is offered at one moment. */
export interface Offer {
  hint?: string;
  /** Advice on the picked cards, such as why they cannot be played. */
  note?: string;
  actions: Action[];
  sheet?: ReactNode;
}

/** A move that takes more than one click, part of the way through. It is dropped when the prompt changes. */
export type Step =
  | { kind: 'naming'; play: MoveOf<'play'> }
  | { kind: 'combining' }
  | { kind: 'reviving'; saver: Card }
  | { kind: 'dying' }
  | { kind: 'ordering'; order: number[] }
  | { kind: 'hiding'; placed: number[]; position: number };

export interface Situation {
  game: Game;
  seat: number;
  picked: Card[];
  putBack(): void;
  step: Step | null;
  setStep(step: Step | null): void;
  send(move: Move): void;
  t: PlayText;
  words: CardWords;
}
