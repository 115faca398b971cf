import { EDITION_IDS, statusSchema } from '@ninelives/events';
import { useCallback } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { useAccount } from '../account/account.ts';
import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { useEditionText } from '../editions/messages.ts';
import { isolate } from '../i18n/names.ts';
import { Select } from '../ui/index.ts';
import { type FilterName, type Filters, historyPath } from './filters.ts';
import styles from './HistoryPage.module.css';
import { useHistoryText } from './messages.ts';
import { NameSearch } from './NameSearch.tsx';

/** Oneself, and the player whose page led here. Anyone else is found by name. */
function usePlayerChoices(chosen: string | undefined): [string, string][] {
  const t = useHistoryText();
  const me = useAccount()?.id;
  const profile = useQuery(useCallback(async () => (chosen ? client.profile(chosen) : null), [chosen])).data;
  const names = new Map<string, string>();
  if (me) names.set(me, t('me'));
  if (chosen && chosen !== me) names.set(chosen, isolate(profile?.name ?? chosen));
  return [...names];
}

export function FilterBar({ filters }: { filters: Filters }) {
  const t = useHistoryText();
  const editionText = useEditionText();
  const players = usePlayerChoices(filters.player);

  const filter = (name: Exclude<FilterName, 'name'>, choices: [value: string, label: string][]) => (
    <Select
      label={t(`filter.${name}`)}
      value={filters[name] ?? ''}
      onChange={(event) => navigate(historyPath({ ...filters, [name]: event.target.value, trail: [] }))}
    >
      <option value="">{t(`any.${name}`)}</option>
      {choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );

  return (
    <search className={styles.filters}>
      <NameSearch filters={filters} />
      {players.length > 0 && filter('player', players)}
      {filter(
        'edition',
        EDITION_IDS.map((edition) => [edition, editionText(`name.${edition}`)]),
      )}
      {filter(
        'status',
        statusSchema.options.map((status) => [status, t(`status.${status}`)]),
      )}
      {filter('bots', [['true', t('bots.shown')]])}
    </search>
  );
}
