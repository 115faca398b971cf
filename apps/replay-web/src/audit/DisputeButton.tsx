import { type Game, seatOfPlayer } from '@ninelives/engine';
import { Flag } from 'lucide-react';
import { use } from 'react';
import { useAccount } from '../account/account.ts';
import { Button } from '../ui/index.ts';
import { StartDispute } from './DisputeProvider.tsx';
import { useAuditText } from './messages/index.ts';

/** Lets a player of the match dispute the action that is shown. */
export function DisputeButton({ game, seq }: { game: Game; seq: number }) {
  const t = useAuditText();
  const account = useAccount();
  const start = use(StartDispute);
  if (!start || seatOfPlayer(game, account?.id ?? null) === null) return null;
  return (
    <Button size="sm" icon={Flag} aria-haspopup="dialog" onClick={() => start(seq)}>
      {t('dispute')}
    </Button>
  );
}
