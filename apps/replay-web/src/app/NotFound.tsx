import { EmptyState, LinkButton, useTitle } from '../ui/index.ts';
import { useAppText } from './messages.ts';

export function HomeButton() {
  const t = useAppText();
  return (
    <LinkButton href="/" variant="primary">
      {t('goHome')}
    </LinkButton>
  );
}

export function NotFound({ what }: { what: 'page' | 'match' | 'player' }) {
  const t = useAppText();
  const title = t(`missing.${what}`);
  useTitle(title);
  return (
    <EmptyState page mood="puzzled" title={title} actions={<HomeButton />}>
      {t('missing.hint')}
    </EmptyState>
  );
}
