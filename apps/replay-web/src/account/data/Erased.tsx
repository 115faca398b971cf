import { HomeButton } from '../../app/NotFound.tsx';
import { EmptyState } from '../../ui/index.ts';
import { useDataText } from './messages.ts';

export function Erased() {
  const t = useDataText();
  return (
    <EmptyState page mood="asleep" title={t('erased.title')} actions={<HomeButton />}>
      {t('erased.text')}
    </EmptyState>
  );
}
