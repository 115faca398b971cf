import type { Card, Effect } from '@ninelives/events';
import { useMemo } from 'react';
import { useCardText } from './messages/index.ts';

export interface CardWords {
  name(card: Card): string;
  /** What the card does, in one line. */
  text(card: Card): string;
  /** The name of a card's effect or of a combo. */
  effect(effect: Effect): string;
  effectText(effect: Effect): string;
}

export function useCardWords(): CardWords {
  const t = useCardText();
  return useMemo(() => {
    const name = (named: Card | Effect) => t(`name.${named}`);
    const text = (named: Card | Effect) => t(`text.${named}`);
    return { name, text, effect: name, effectText: text };
  }, [t]);
}
