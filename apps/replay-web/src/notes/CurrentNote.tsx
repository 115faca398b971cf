import { withoutDirectionControls } from '../i18n/names.ts';
import { Name } from '../ui/index.ts';
import styles from './notes.module.css';
import { useCurrentNote } from './useNotebook.ts';

export const NoteText = ({ children }: { children: string }) => (
  <span className={styles.text} dir="auto">
    {withoutDirectionControls(children)}
  </span>
);

/** Under the sentence of the action that is shown. Its author is named, so that it cannot pass for the story. */
export function CurrentNote() {
  const { open, note } = useCurrentNote();
  if (!note || !open?.notebook) return null;
  return (
    <p className={styles.current}>
      <Name className={styles.author}>{open.notebook.author.name}</Name>: <NoteText>{note.text}</NoteText>
    </p>
  );
}
