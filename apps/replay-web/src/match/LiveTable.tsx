import type { MatchConnection, MatchState } from '@ninelives/client';
import type { View } from '@ninelives/events';
import { Clapperboard, Eye, Rewind } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { ReactionBubble, Reactions } from '../community/Reactions.tsx';
import { useReactions } from '../community/useReactions.ts';
import { LiveMatch } from '../play/LiveMatch.tsx';
import { IconButton, LinkButton } from '../ui/index.ts';
import styles from './LiveTable.module.css';
import { useMatchText } from './messages.ts';
import { PhoneBar } from './PhoneBar.tsx';
import { Rematch } from './Rematch.tsx';

const MatchCheck = lazy(async () => ({ default: (await import('../audit/MatchCheck.tsx')).MatchCheck }));
const LiveAlarm = lazy(() => import('../audit/check/LiveAlarm.tsx'));

interface LiveTableProps {
  connection: MatchConnection;
  state: MatchState;
  view: View;
}

/** The table, with what surrounds the game itself: reactions, rewinding, and what to do when it ends. */
export function LiveTable({ connection, state, view }: LiveTableProps) {
  const t = useMatchText();
  const said = useReactions(connection);
  const stepAt = (seq: number | undefined) => `/matches/${view.id}?at=${seq}`;
  const deal = state.events.find(({ type }) => type === 'dealt');

  function bubble(seat: number) {
    const reaction = said.find((words) => words.seat === seat)?.reaction;
    return reaction && <ReactionBubble key={reaction} reaction={reaction} />;
  }

  const tools = (
    <>
      <PhoneBar />
      {view.seat === null && (
        <span className={styles.watching}>
          <Eye />
          <span>{t('watching')}</span>
        </span>
      )}
      <IconButton
        icon={Rewind}
        variant="ghost"
        size="sm"
        label={t('rewind')}
        onClick={() => navigate(stepAt(view.seq))}
      />
      <Reactions connection={connection} said={said} />
    </>
  );
  const ending = (
    <>
      <Rematch view={view} offer={state.rematch} />
      <LinkButton href={stepAt(deal?.seq)} icon={Clapperboard}>
        {t('review')}
      </LinkButton>
      <Suspense>
        <MatchCheck match={view.id} />
      </Suspense>
    </>
  );

  return (
    <div className={styles.screen} data-whole-screen>
      <LiveMatch connection={connection} bubble={bubble} tools={tools} ending={ending} />
      <Suspense>
        {state.verification?.sound === false && <LiveAlarm match={view.id} fault={state.verification} />}
      </Suspense>
    </div>
  );
}
