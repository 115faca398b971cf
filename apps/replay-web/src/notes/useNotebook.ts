import { type Action, actionAt, actionsOf } from '@ninelives/engine';
import type { MatchEvent, Notebook } from '@ninelives/events';
import { createContext, use, useCallback, useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useKeptUp } from '../moderation/useKeptUp.ts';
import { useMoment } from '../replay/slots.ts';

export interface OpenNotebook {
  /** Null until it has loaded, and for a visitor with no account and no link. */
  notebook: Notebook | null;
  error: unknown;
  isOwn: boolean;
  /** Whether the address names the notes. */
  isShared: boolean;
  actions: readonly Action[];
  replace(notebook: Notebook): void;
}

export const NotebookContext = createContext<OpenNotebook | null>(null);

/** The notes that the address shares with `?notes=`, or else the reader's own. */
export function useNotebook(match: string, events: readonly MatchEvent[]): OpenNotebook {
  const shared = useSearchParams()[0].get('notes');
  const me = useAccount()?.id;
  const load = useCallback(async () => {
    if (shared) return client.notes.shared(shared);
    return me ? client.notes.own(match) : null;
  }, [shared, me, match]);
  const { data, error, reload } = useKeptUp(load);
  const [edit, setEdit] = useState<{ over: typeof data; notebook: Notebook }>();
  const actions = useMemo(() => actionsOf(events), [events]);

  // An edit is shown until the server has been asked again.
  const found = edit && edit.over === data ? edit.notebook : data;
  const notebook = found?.match === match ? found : null;
  return useMemo(
    () => ({
      ...{ notebook, error, actions },
      isOwn: notebook !== null && notebook.author.id === me,
      isShared: Boolean(shared),
      replace(changed) {
        setEdit({ over: data, notebook: changed });
        reload();
      },
    }),
    [notebook, error, actions, me, shared, data, reload],
  );
}

/** The action that the replay shows, and the note on it. */
export function useCurrentNote() {
  const open = use(NotebookContext);
  const { seq } = useMoment();
  const from = open && actionAt(open.actions, seq)?.from;
  return { open, from, note: open?.notebook?.notes.find((note) => note.seq === from) };
}
