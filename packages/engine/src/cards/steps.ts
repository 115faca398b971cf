// The primitives that every card is made of. They are data, so that bots and screens can read a card as the rules do.

export type Step =
  | { do: 'look'; count: number }
  | { do: 'peek' }
  | { do: 'ask'; prompt: 'alter' | 'dig' }
  | { do: 'collect'; from: 'target' | 'living' | 'dead'; to: 'actor' | 'target' | 'pile' }
  | { do: 'shuffle' }
  | { do: 'draw-bottom' }
  | { do: 'end-turn'; all: boolean }
  | { do: 'attack'; turns: number; perDead: boolean }
  | { do: 'reverse' }
  | { do: 'steal' }
  | { do: 'demand' }
  | { do: 'retrieve' }
  | { do: 'watch' };
export type StepOf<Name extends Step['do']> = Extract<Step, { do: Name }>;

/** The actor alone sees so many cards from the top of the pile, or as many as there are. */
export const look = (count: number): Step => ({ do: 'look', count });
/** The actor alone sees the card that it is about to draw. */
export const peek: Step = { do: 'peek' };
/** The actor answers a prompt. With `alter` it reorders the cards that it has looked at, three at most, and with `dig` it draws. */
export const ask = (prompt: StepOf<'ask'>['prompt']): Step => ({ do: 'ask', prompt });
/** Each of these seats that holds a card gives one of its choice. The `living` do not include the actor. */
export const collect = (route: Omit<StepOf<'collect'>, 'do'>): Step => ({ do: 'collect', ...route });
export const shufflePile: Step = { do: 'shuffle' };
/** A draw in every way, so it ends the action. */
export const drawBottom: Step = { do: 'draw-bottom' };
export const endTurn: Step = { do: 'end-turn', all: false };
export const endAllTurns: Step = { do: 'end-turn', all: true };
/** Ends every owed turn. The target, or else the next living seat, owes these. */
export const passTurns = (turns: number, { perDead = false } = {}): Step => ({ do: 'attack', turns, perDead });
export const reversePlay: Step = { do: 'reverse' };
/** A random card from the target. */
export const steal: Step = { do: 'steal' };
/** The named card from the target, if it holds one. */
export const demand: Step = { do: 'demand' };
/** The named card from the discard pile. */
export const retrieve: Step = { do: 'retrieve' };
/** The actor will see where the kittens on the table are hidden. */
export const watch: Step = { do: 'watch' };

/** What a play is good for. A dodge ends a turn without a blind draw from the top. */
export type Tag = 'dodge' | 'attack' | 'peek' | 'reorder' | 'shuffle' | 'steal';

export function tagsOf(step: Step): Tag[] {
  switch (step.do) {
    case 'look':
      return ['peek'];
    case 'ask':
      return [step.prompt === 'alter' ? 'reorder' : 'dodge'];
    case 'collect':
      return step.to === 'actor' ? ['steal'] : [];
    case 'shuffle':
      return ['shuffle'];
    case 'draw-bottom':
    case 'end-turn':
      return ['dodge'];
    case 'attack':
      return ['attack', 'dodge'];
    case 'steal':
    case 'demand':
      return ['steal'];
    case 'peek':
    case 'reverse':
    case 'retrieve':
    case 'watch':
      return [];
  }
}
