import type { MatchSummary } from '@ninelives/events';
import { useAccount } from '../account/account.ts';
import { ActButton } from './ActButton.tsx';
import { useModerationText } from './messages/index.ts';
import styles from './moderation.module.css';

type Match = Pick<MatchSummary, 'id' | 'status' | 'void'> & { seats: readonly { player: string | null }[] };

export function usePlayedIn({ seats }: Pick<Match, 'seats'>): boolean {
  const me = useAccount()?.id;
  return seats.some(({ player }) => player === me);
}

/** The one thing that a moderator can do to a match as it stands. */
export function MatchActs({ match, onDone }: { match: Match; onDone?(): void }) {
  const t = useModerationText();
  const isOwn = usePlayedIn(match);
  if (match.status === 'cancelled') return null;
  if (isOwn) return <p className={styles.quiet}>{t('ownMatch')}</p>;
  const ofResult = match.void ? 'restore-match' : 'void-match';
  return (
    <ActButton act={{ type: match.status === 'finished' ? ofResult : 'end-match', match: match.id }} onDone={onDone} />
  );
}
