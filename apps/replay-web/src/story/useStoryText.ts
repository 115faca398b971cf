import { type Game, narrate, type Viewer } from '@ninelives/engine';
import type { Card, Line, UnchainedEvent } from '@ninelives/events';
import { use, useCallback } from 'react';
import { useCardWords } from '../cards/words.ts';
import { isolate } from '../i18n/names.ts';
import { MatchAnnotations } from './annotations.ts';
import { fillBlanks } from './blanks.ts';
import { type Sentences, useSentences } from './messages/index.ts';
import { keyFor } from './person.ts';

export function lineText(t: Sentences, cardName: (card: Card) => string, line: Line, you: Viewer = null): string {
  const pen = { name: isolate, card: cardName, join: (parts: string[]) => parts.join('') };
  const sentence = t(keyFor(line, you), fillBlanks(line, t.language, pen));
  return line.standIn ? `${sentence} (${t(`by-${line.standIn}`)})` : sentence;
}

/** An event's sentence as a plain string, for a label or an announcement. `before` is the fold just before it. */
export function useStoryText(you: Viewer = null): (event: UnchainedEvent, before: Game) => string {
  const t = useSentences();
  const { name } = useCardWords();
  const annotations = use(MatchAnnotations);
  return useCallback(
    (event, before) => lineText(t, name, narrate(event, before, annotations), you),
    [t, name, you, annotations],
  );
}
