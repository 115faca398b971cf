import { MAX_NAME_LENGTH } from '@ninelives/events';
import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { TextField } from '../ui/index.ts';
import { type Filters, historyPath } from './filters.ts';
import styles from './HistoryPage.module.css';
import { useHistoryText } from './messages.ts';

const TYPING_PAUSE_MS = 300;

/** Searches once the typing pauses. One search is one step of Back, however often it was reworded. */
export function NameSearch({ filters }: { filters: Filters }) {
  const t = useHistoryText();
  /** What has been typed and is not yet in the address. */
  const [draft, setDraft] = useState<string | null>(null);

  useEffect(() => {
    if (draft === null) return undefined;
    const timer = setTimeout(() => {
      navigate(historyPath({ ...filters, name: draft, trail: [] }), { replace: filters.name !== undefined });
      setDraft(null);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, filters]);

  return (
    <TextField
      type="search"
      dir="auto"
      className={styles.name}
      label={t('filter.name')}
      maxLength={MAX_NAME_LENGTH}
      autoComplete="off"
      value={draft ?? filters.name ?? ''}
      onChange={({ target }) => setDraft(target.value)}
    />
  );
}
