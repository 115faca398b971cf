import { HomeButton } from '../../app/NotFound.tsx';
import { EmptyState, useTitle } from '../../ui/index.ts';
import { useDataText } from './messages.ts';

/** In place of a replay whose log names an erased account. */
export function LogWithheld({ isEmbedded }: { isEmbedded?: boolean }) {
  const t = useDataText();
  useTitle(t('withheld.title'));
  return (
    <EmptyState page mood="asleep" title={t('withheld.title')} actions={!isEmbedded && <HomeButton />}>
      {t('withheld.text')}
    </EmptyState>
  );
}
