import { MAX_NAME_LENGTH } from '@ninelives/events';
import { navigate } from 'wouter/use-browser-location';
import { TextField, useSearchDraft } from '../ui/index.ts';
import { type Filters, historyPath } from './filters.ts';
import styles from './HistoryPage.module.css';
import { useHistoryText } from './messages.ts';

/** Searches once the typing pauses. One search is one step of Back, however often it was reworded. */
export function NameSearch({ filters }: { filters: Filters }) {
  const t = useHistoryText();
  const [draft, setDraft] = useSearchDraft((name) =>
    navigate(historyPath({ ...filters, name, trail: [] }), { replace: filters.name !== undefined }),
  );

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
