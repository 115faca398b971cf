import type { ReplayProps } from '../replay/props.ts';
import { Replay } from '../replay/Replay.tsx';
import { useNotesText } from './messages.ts';
import { NotesPanel } from './NotesPanel.tsx';
import { NotebookContext, useNotebook } from './useNotebook.ts';

/** The replay of an ended match on this server, with notes. */
export function AnnotatedReplay({ match, ...props }: ReplayProps & { match: string }) {
  const t = useNotesText();
  const open = useNotebook(match, props.events);
  const hasPanel = open.isShared || Boolean(open.notebook?.notes.length);
  return (
    <NotebookContext value={open}>
      <Replay {...props} panel={hasPanel ? { label: t('tab'), content: <NotesPanel open={open} /> } : undefined} />
    </NotebookContext>
  );
}
