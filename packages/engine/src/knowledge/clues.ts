// The primitives that a viewer's knowledge goes by. What is optional in a clue is missing if the viewer did not see it.
import type { Card, Slot } from '@ninelives/events';

/** One change to the draw pile, or one sight of it. No clue belongs to one card. */
export type Clue =
  | { type: 'shuffle'; cards?: readonly Slot[] }
  | { type: 'look'; seat: number; count: number; cards?: readonly Card[] }
  | { type: 'reorder'; count: number; order?: readonly number[] }
  /** With no depth, it was the first card or the second. Everyone sees a kitten, so an unseen card is safe. */
  | { type: 'draw'; depth?: number; card?: Card }
  | { type: 'hide'; seat: number; watchers: readonly number[]; card: Card; depth?: number }
  | { type: 'bury'; card: Slot }
  /** A face-up card lies somewhere in the pile. It shows if it is on top, and so it tells something if it does not. */
  | { type: 'show-top'; card?: Card };

export type ClueOf<Type extends Clue['type']> = Extract<Clue, { type: Type }>;

/** The clues since the last time that the certain cards told all that the viewer knew, newest first. */
export type Trail =
  | { readonly pile: readonly Slot[]; readonly kittens: readonly Card[] }
  | { readonly earlier: Trail; readonly clue: Clue };

/** What a viewer can guess of the savers among the unseen cards of one hand. */
export interface SaverHunch {
  /** How many it should hold of those that were dealt to a seat, or were seen to go to one. */
  readonly kept: number;
  /** How many unseen cards it has had that could each have been a spare one. */
  readonly tries: number;
}

/** What a viewer knows besides the cards that it is sure of. */
export interface Hunches {
  /** Null while every order of the pile's unseen cards is as likely as the next. */
  readonly trail: Trail | null;
  /** By seat. */
  readonly savers: readonly SaverHunch[];
  /** Who has seen how many of the top cards. That is public, though what they saw is not. */
  readonly lookers: readonly { readonly seat: number; readonly count: number }[];
  /** Who knows where the last kitten was hidden. */
  readonly hiders: readonly number[];
}

export const NO_HUNCHES: Hunches = { trail: null, savers: [], lookers: [], hiders: [] };
