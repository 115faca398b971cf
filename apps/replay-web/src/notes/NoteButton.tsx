import { MAX_NOTE_LENGTH, type Notebook } from '@ninelives/events';
import { PencilLine } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { useMoment } from '../replay/slots.ts';
import { Sentence } from '../story/Sentence.tsx';
import { Button, Dialog, TextArea } from '../ui/index.ts';
import { useNotesText } from './messages.ts';
import styles from './notes.module.css';
import { useCurrentNote } from './useNotebook.ts';

interface NoteFormProps {
  notebook: Notebook;
  from: number;
  onSaved(notebook: Notebook): void;
  onClose(): void;
}

function NoteForm({ notebook: { match, notes }, from, onSaved, onClose }: NoteFormProps) {
  const t = useNotesText();
  const frame = useMoment().frames[from - 1];
  const written = notes.find(({ seq }) => seq === from)?.text;
  const [text, setText] = useState(written ?? '');
  const { busy, error, run } = useAction();

  const change = (send: () => Promise<Notebook>) =>
    run(async () => {
      onSaved(await send());
      onClose();
    });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    change(() => client.notes.write(match, from, text));
  }

  return (
    <Dialog title={t(written ? 'edit' : 'add')} onClose={onClose}>
      <form className={styles.stack} onSubmit={submit}>
        <p>{frame && <Sentence event={frame.event} before={frame.before} />}</p>
        <TextArea
          label={t('field')}
          hint={t('hint', { most: MAX_NOTE_LENGTH })}
          dir="auto"
          rows={4}
          maxLength={MAX_NOTE_LENGTH}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Problem error={error} />
        <div className={styles.row}>
          <Button type="submit" variant="primary" disabled={busy || text.trim() === ''}>
            {t('save')}
          </Button>
          {written && (
            <Button disabled={busy} onClick={() => change(() => client.notes.remove(match, from))}>
              {t('remove')}
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

/** Writes on the action that is shown. */
export function NoteButton({ onDialog }: { onDialog(): void }) {
  const t = useNotesText();
  const { open, from, note } = useCurrentNote();
  const [editing, setEditing] = useState<number | null>(null);
  if (!open?.notebook || !open.isOwn || !from) return null;

  function start(seq: number): void {
    onDialog();
    setEditing(seq);
  }

  return (
    <>
      <Button size="sm" icon={PencilLine} aria-haspopup="dialog" onClick={() => start(from)}>
        {t(note ? 'edit' : 'add')}
      </Button>
      {editing !== null && (
        <NoteForm notebook={open.notebook} from={editing} onSaved={open.replace} onClose={() => setEditing(null)} />
      )}
    </>
  );
}
