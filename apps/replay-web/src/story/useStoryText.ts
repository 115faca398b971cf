import type { Game } from '@ninelives/engine';
import type { Card, UnchainedEvent } from '@ninelives/events';
import { useCallback } from 'react';
import { useCardWords } from '../cards/words.ts';
import { isolate } from '../i18n/isolate.ts';
import { fillBlanks, standInFor } from './blanks.ts';
import { useSentences } from './messages/index.ts';
import { tell } from './tell.ts';

type Sentences = ReturnType<typeof useSentences>;

export function storyText(t: Sentences, cardName: (card: Card) => string, event: UnchainedEvent, before: Game): string {
  const line = tell(event, before);
  const pen = { name: isolate, card: cardName, join: (parts: string[]) => parts.join('') };
  const sentence = t(line.key, fillBlanks(line, t.language, pen));
  const standIn = standInFor(event);
  return standIn ? `${sentence} (${t(`by-${standIn}`)})` : sentence;
}

/** An event's sentence as a plain string, for a label or an announcement. `before` is the fold just before it. */
export function useStoryText(): (event: UnchainedEvent, before: Game) => string {
  const t = useSentences();
  const { name } = useCardWords();
  return useCallback((event, before) => storyText(t, name, event, before), [t, name]);
}
