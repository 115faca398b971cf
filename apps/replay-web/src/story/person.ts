import type { Viewer } from '@ninelives/engine';
import type { Line } from '@ninelives/events';
import type { Sentences } from './messages/index.ts';

type Key = Parameters<Sentences>[0];

/** The message for a line: in the second person if it is about the seat `you`, or aimed at it. */
export function keyFor({ key, terms }: Line, you: Viewer): Key {
  const isYou = (blank: string) => {
    const term = terms[blank];
    return term !== undefined && 'players' in term && term.players[0]?.seat === you;
  };
  if (key.endsWith('Unseen')) return key;
  if (isYou('seat')) return `you-${key}` as Key;
  return isYou('target') ? (`atYou-${key}` as Key) : key;
}
