import type { Notebook } from '@ninelives/events';
import { Share2, Trash2 } from 'lucide-react';
import { Fragment, useState } from 'react';
import { client } from '../api/client.ts';
import { codeOf, Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { useIsModerator } from '../attention/AttentionProvider.tsx';
import { ActButton } from '../moderation/ActButton.tsx';
import { searchFor } from '../replay/position/address.ts';
import { stopFor } from '../replay/reel/steps.ts';
import { useMoment, useSeek } from '../replay/slots.ts';
import { ShareLink } from '../sharing/ShareLink.tsx';
import { Sentence } from '../story/Sentence.tsx';
import { Alert, Button, Dialog, LinkButton, Name } from '../ui/index.ts';
import { NoteText } from './CurrentNote.tsx';
import { useNotesText } from './messages.ts';
import styles from './notes.module.css';
import type { OpenNotebook } from './useNotebook.ts';

function OwnerTools({
  notebook,
  start,
  onCleared,
}: {
  notebook: Notebook;
  start: number;
  onCleared(empty: Notebook): void;
}) {
  const t = useNotesText();
  const { perspective } = useMoment();
  const [dialog, setDialog] = useState<'share' | 'clear' | null>(null);
  const { busy, error, run } = useAction();
  const { id, match } = notebook;
  const clear = () => run(async () => onCleared(await client.notes.clear(match)));
  return (
    <div className={styles.row}>
      <Button size="sm" icon={Share2} onClick={() => setDialog('share')}>
        {t('share')}
      </Button>
      <Button size="sm" icon={Trash2} variant="ghost" onClick={() => setDialog('clear')}>
        {t('clear')}
      </Button>
      {dialog && (
        <Dialog title={t(dialog)} onClose={() => setDialog(null)}>
          {dialog === 'share' ? (
            <ShareLink path={`/matches/${match}?${searchFor(start, perspective)}&notes=${id}`} label={t('share')} />
          ) : (
            <div className={styles.stack}>
              <p>{t('clearWarning')}</p>
              <Problem error={error} />
              <Button variant="danger" disabled={busy} onClick={clear}>
                {t('clear')}
              </Button>
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}

/** Every note that the reader may see so far. Each leads to its action. */
export function NotesPanel({ open: { notebook, error, isOwn, actions, replace } }: { open: OpenNotebook }) {
  const t = useNotesText();
  const { frames, seq, horizon } = useMoment();
  const seek = useSeek();
  const isModerator = useIsModerator();
  if (!notebook) return codeOf(error) === 'not-found' ? <Alert>{t('gone')}</Alert> : <Problem error={error} />;

  const endOf = (from: number) => stopFor(actions, from);
  const { id, notes, author, match } = notebook;
  const reached = notes.filter((note) => note.seq <= horizon);
  const [first, next] = [notes[0], notes[reached.length]];
  return (
    <div className={styles.panel}>
      <h3>{isOwn ? t('mine') : t.rich('by', { who: <Name>{author.name}</Name> })}</h3>
      {notes.length === 0 && <p>{t('none')}</p>}
      {reached.map(({ seq: from, text }) => {
        const frame = frames[from - 1];
        const isCurrent = from <= seq && seq <= endOf(from);
        return (
          <Fragment key={from}>
            <button type="button" className={styles.entry} aria-current={isCurrent} onClick={() => seek(endOf(from))}>
              {frame && <Sentence event={frame.event} before={frame.before} />}
              <NoteText>{text}</NoteText>
            </button>
            {isModerator && !isOwn && id && (
              <ActButton act={{ type: 'remove-note', notebook: id, seq: from }} subject={text} />
            )}
          </Fragment>
        );
      })}
      {next && (
        <Button size="sm" onClick={() => seek(endOf(next.seq))}>
          {t('later', { count: notes.length - reached.length })}
        </Button>
      )}
      {isOwn && first && <OwnerTools notebook={notebook} start={endOf(first.seq)} onCleared={replace} />}
      {!isOwn && (
        <LinkButton size="sm" variant="ghost" href={`/matches/${match}?at=${seq}`}>
          {t('toMine')}
        </LinkButton>
      )}
    </div>
  );
}
