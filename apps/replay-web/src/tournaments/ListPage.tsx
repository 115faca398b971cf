import { Plus } from 'lucide-react';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useQuery } from '../api/useQuery.ts';
import { TournamentRows } from '../attention/Waiting.tsx';
import { EmptyState, LinkButton, Page, Section } from '../ui/index.ts';
import { useTournamentText } from './messages/index.ts';

const REFRESH_MS = 10_000;
const load = () => client.tournaments.list();

export default function ListPage() {
  const t = useTournamentText();

  const query = useQuery(load, REFRESH_MS);
  const organise = (
    <LinkButton href="/tournaments/new" variant="primary" icon={Plus}>
      {t('new.title')}
    </LinkButton>
  );

  return (
    <Page title={t('list.title')} lead={t('list.lead')} actions={organise}>
      <Loaded query={query}>
        {({ tournaments, yours }) => (
          <>
            {yours.length > 0 && (
              <Section title={t('list.yours')}>
                <TournamentRows tournaments={yours} />
              </Section>
            )}
            <Section title={t('list.public')}>
              {tournaments.length > 0 ? (
                <TournamentRows tournaments={tournaments} />
              ) : (
                <EmptyState title={t('list.none')} />
              )}
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
