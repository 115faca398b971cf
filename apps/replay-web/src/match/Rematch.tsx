import type { MatchState } from '@ninelives/client';
import type { View } from '@ninelives/events';
import { Eye, Repeat } from 'lucide-react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { sitDown } from '../lobby/sit-down.ts';
import { Button, LinkButton, Name } from '../ui/index.ts';
import { useMatchText } from './messages.ts';

interface RematchProps {
  view: View;
  offer: MatchState['rematch'];
  size?: 'sm';
}

/** The first player to press it opens the next table. The others then see who is waiting there. */
export function Rematch({ view, offer, size }: RematchProps) {
  const t = useMatchText();
  const { run, busy, error } = useAction();

  if (view.seat === null) {
    return (
      offer && (
        <LinkButton href={`/matches/${offer.match}`} size={size} icon={Eye}>
          {t('rematch.watch')}
        </LinkButton>
      )
    );
  }

  const challenger = offer && offer.seat !== view.seat ? view.seats[offer.seat] : undefined;
  const accept = async () => sitDown(await client.rematch(view.id));
  return (
    <>
      <Button variant="primary" size={size} icon={Repeat} aria-disabled={busy} onClick={() => run(accept)}>
        <span aria-live="polite">
          {challenger ? t.rich('rematch.join', { name: <Name cut>{challenger.name}</Name> }) : t('rematch')}
        </span>
      </Button>
      <Problem error={error} />
    </>
  );
}
