import { useEffect, useEffectEvent, useState } from 'react';

const TYPING_PAUSE_MS = 300;

/** What has been typed into a search field and not yet searched for. It calls `search` when the typing pauses. */
export function useSearchDraft(search: (text: string) => void): [string | null, (text: string) => void] {
  const [draft, setDraft] = useState<string | null>(null);
  const onPause = useEffectEvent((text: string) => {
    search(text);
    setDraft(null);
  });
  useEffect(() => {
    if (draft === null) return undefined;
    const timer = setTimeout(() => onPause(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return [draft, setDraft];
}
