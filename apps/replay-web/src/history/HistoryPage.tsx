import type { MatchPage } from '@ninelives/events';
import { FileUp } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { useSearch } from 'wouter';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { EmptyState, LinkButton, Page } from '../ui/index.ts';
import { FilterBar } from './FilterBar.tsx';
import { type Filters, historyPath, readFilters } from './filters.ts';
import styles from './HistoryPage.module.css';
import { MatchList } from './MatchList.tsx';
import { useHistoryText } from './messages.ts';

const PAGE_SIZE = 12;
const MAX_STRETCHES = 10;

/** The server searches only a stretch of the history at a time. If that holds no match, this asks for the next. */
async function loadPage({ trail, ...query }: Filters): Promise<MatchPage> {
  let page = await client.matches({ ...query, cursor: trail.at(-1), limit: PAGE_SIZE });
  for (let tries = 1; page.matches.length === 0 && page.next !== null && tries < MAX_STRETCHES; tries++)
    page = await client.matches({ ...query, cursor: page.next, limit: PAGE_SIZE });
  return page;
}

export default function HistoryPage() {
  const t = useHistoryText();
  const search = useSearch();
  const filters = useMemo(() => readFilters(search), [search]);
  const page = useQuery(useCallback(() => loadPage(filters), [filters]));
  const openLog = (
    <LinkButton href="/open" icon={FileUp}>
      {t('openLog')}
    </LinkButton>
  );

  return (
    <Page title={t('title')} lead={t('lead')} actions={openLog}>
      <FilterBar filters={filters} />
      <Loaded query={page}>
        {({ matches }) =>
          matches.length > 0 ? (
            <MatchList matches={matches} />
          ) : (
            <Nothing isFiltered={historyPath(filters) !== historyPath({})} />
          )
        }
      </Loaded>
      {page.data && <Pager filters={filters} next={page.data.next} />}
    </Page>
  );
}

function Nothing({ isFiltered }: { isFiltered: boolean }) {
  const t = useHistoryText();
  return isFiltered ? (
    <EmptyState mood="puzzled" title={t('noneFound')} actions={<LinkButton href="/matches">{t('clear')}</LinkButton>} />
  ) : (
    <EmptyState
      title={t('noneYet')}
      actions={
        <LinkButton href="/" variant="primary">
          {t('playFirst')}
        </LinkButton>
      }
    />
  );
}

function Pager({ filters, next }: { filters: Filters; next: string | null }) {
  const t = useHistoryText();
  const { trail } = filters;
  if (trail.length === 0 && next === null) return null;
  return (
    <nav className={styles.pager} aria-label={t('pages')}>
      {trail.length > 0 && (
        <LinkButton href={historyPath({ ...filters, trail: trail.slice(0, -1) })}>{t('newer')}</LinkButton>
      )}
      <span>{t('page', { page: trail.length + 1 })}</span>
      {next !== null && (
        <LinkButton href={historyPath({ ...filters, trail: [...trail, next] })}>{t('older')}</LinkButton>
      )}
    </nav>
  );
}
