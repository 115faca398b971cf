import type { MatchState } from '@ninelives/client';
import { type Game, isRated } from '@ninelives/engine';
import type { View } from '@ninelives/events';
import { Clapperboard } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { MakeCode } from '../account/recovery/MakeCode.tsx';
import { useRecoveryText } from '../account/recovery/messages.ts';
import type { RecoveryOffer } from '../account/recovery/useRecoveryOffer.ts';
import { LazyPart, LinkButton } from '../ui/index.ts';
import styles from './AfterMatch.module.css';
import { FinishingOrder, orderOf } from './FinishingOrder.tsx';
import { useMatchText } from './messages.ts';

const MatchCheck = lazy(async () => ({ default: (await import('../audit/MatchCheck.tsx')).MatchCheck }));

/** The ways on from a match that has ended. Only a room has a way out and a score. */
export interface Sequel {
  next: ReactNode;
  leave?: ReactNode;
  score?: ReactNode;
}

interface AfterMatchProps {
  state: MatchState;
  game: Game;
  view: View;
  sequel: Sequel;
  recovery: RecoveryOffer | null;
}

/**
 * The result, and what to do next. The ratings, the check and a rival's rematch come late, while a thumb is on its way
 * to a button, so each has its place kept for it.
 */
export function AfterMatch({ state, game, view, sequel, recovery }: AfterMatchProps) {
  const t = useMatchText();
  const recoveryText = useRecoveryText();
  const offer = view.seat === null ? null : recovery;
  // Its place is kept once the code is made, too.
  const [wasOffered, setWasOffered] = useState(false);
  if (offer && !wasOffered) setWasOffered(true);
  const deal = state.events.find(({ type }) => type === 'dealt');
  return (
    <div className={styles.after}>
      <FinishingOrder
        match={view.id}
        order={orderOf(game)}
        you={view.seats[view.seat ?? -1]?.player}
        expectsRatings={isRated(game, state.circumstances)}
      />
      <div className={styles.next}>{sequel.next}</div>
      <div className={styles.halves}>
        {sequel.leave && <div>{sequel.leave}</div>}
        <div>
          <LinkButton href={`/matches/${view.id}?at=${deal?.seq}`} icon={Clapperboard} size="sm">
            {t('review')}
          </LinkButton>
        </div>
        <div>
          <LazyPart>
            <MatchCheck match={view.id} />
          </LazyPart>
        </div>
        {wasOffered && (
          <div>
            {offer && (
              <MakeCode size="sm" onMade={offer.onMade}>
                {recoveryText('offer.button')}
              </MakeCode>
            )}
          </div>
        )}
      </div>
      {sequel.score}
    </div>
  );
}
