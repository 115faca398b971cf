import { Gavel } from 'lucide-react';
import { lazy, useState } from 'react';
import { useAppText } from '../app/messages.ts';
import { useIsModerator } from '../attention/AttentionProvider.tsx';
import { Button, IconButton, LazyPart } from '../ui/index.ts';
import styles from './moderation.module.css';

const ModerateDialog = lazy(() => import('./ModerateDialog.tsx'));

export interface Place {
  match?: string;
  room?: string;
}

/** A moderator's way to act on the match or the room on screen. `brief` is for a table's row of tools. */
export function Moderate({ brief = false, ...place }: Place & { brief?: boolean }) {
  const t = useAppText();
  const [isOpen, setOpen] = useState(false);
  if (!useIsModerator()) return null;
  const button = { icon: Gavel, size: 'sm', onClick: () => setOpen(true) } as const;
  return (
    <>
      {brief ? (
        <IconButton {...button} variant="ghost" label={t('moderate')} />
      ) : (
        <Button {...button}>{t('moderate')}</Button>
      )}
      <LazyPart>{isOpen && <ModerateDialog {...place} onClose={() => setOpen(false)} />}</LazyPart>
    </>
  );
}

/** The same above a page that has no row of tools. */
export function ModerateBar(place: Place) {
  if (!useIsModerator()) return null;
  return (
    <div className={styles.bar}>
      <Moderate {...place} />
    </div>
  );
}
