import type { MatchConnection, MatchState } from '@ninelives/client';
import { type View, wasEndedEarly } from '@ninelives/events';
import { Clapperboard, Eye, Rewind } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { RecoveryOffer } from '../account/recovery/RecoveryOffer.tsx';
import { Preferences } from '../app/Preferences.tsx';
import { ReactionBubble, Reactions } from '../community/Reactions.tsx';
import { useReactions } from '../community/useReactions.ts';
import { Moderate } from '../moderation/Moderate.tsx';
import { LiveMatch } from '../play/LiveMatch.tsx';
import { AfterTable, StandingsButton } from '../tournaments/AfterTable.tsx';
import { IconButton, LinkButton } from '../ui/index.ts';
import { EndedEarly } from './EndedEarly.tsx';
import { FinishingOrder } from './FinishingOrder.tsx';
import styles from './LiveTable.module.css';
import { useMatchText } from './messages.ts';
import { MotionButton, MotionNotices } from './motions/Motions.tsx';
import { Rematch } from './Rematch.tsx';

/** What a table keeps of the site's header, where it has taken the header's room. */
function PhoneBar() {
  return (
    <div className={styles.phoneBar}>
      <Link href="/" lang="en">
        <img src="/favicon.svg" alt="Nine Lives" />
      </Link>
      <Preferences />
    </div>
  );
}

const MatchCheck = lazy(async () => ({ default: (await import('../audit/MatchCheck.tsx')).MatchCheck }));
const LiveAlarm = lazy(() => import('../audit/check/LiveAlarm.tsx'));

/** What a room adds to the table of its match. */
export interface RoomSlots {
  id: string;
  tools: ReactNode;
  overlay: ReactNode;
  /** For a page with no table to open the chat from. */
  chat: ReactNode;
  /** In place of a rematch. */
  ending: ReactNode;
}

interface LiveTableProps {
  room?: RoomSlots;
  connection: MatchConnection;
  state: MatchState;
  view: View;
}

/** The table, with what surrounds the game itself: reactions, rewinding, and what to do when it ends. */
export function LiveTable({ connection, state, view, room }: LiveTableProps) {
  const t = useMatchText();
  const said = useReactions(connection);
  const stepAt = (seq: number | undefined) => `/matches/${view.id}?at=${seq}`;
  const deal = state.events.find(({ type }) => type === 'dealt');

  function bubble(seat: number) {
    const reaction = said.find((words) => words.seat === seat)?.reaction;
    return reaction && <ReactionBubble key={reaction} reaction={reaction} />;
  }

  const motions = { view, game: state.game, circumstances: state.circumstances, now: connection.now };
  const tournament = state.circumstances.tournament?.tournament;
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
      {room?.tools}
      {tournament && <StandingsButton id={tournament} />}
      <Moderate brief match={view.id} room={room?.id} />
      <MotionButton {...motions} />
    </>
  );
  const goOn = tournament ? (
    <AfterTable id={tournament} match={view.id} />
  ) : (
    <Rematch view={view} offer={state.rematch} />
  );
  const playAgain = room ? room.ending : goOn;
  if (wasEndedEarly(state.circumstances)) {
    return (
      <EndedEarly>
        {view.status === 'finished' && playAgain}
        {room?.chat}
      </EndedEarly>
    );
  }

  const overlay = (
    <>
      {room?.overlay}
      <MotionNotices {...motions} />
    </>
  );
  const ending = (
    <>
      <FinishingOrder match={view.id} you={view.seats[view.seat ?? -1]?.player ?? undefined} />
      {playAgain}
      <LinkButton href={stepAt(deal?.seq)} icon={Clapperboard} size={room && 'sm'}>
        {t('review')}
      </LinkButton>
      <Suspense>
        <MatchCheck match={view.id} />
      </Suspense>
      {view.seat !== null && <RecoveryOffer asButton />}
    </>
  );

  return (
    <div className={styles.screen} data-whole-screen>
      <LiveMatch connection={connection} {...{ bubble, tools, overlay, ending }} />
      <Suspense>
        {state.verification?.sound === false && <LiveAlarm match={view.id} fault={state.verification} />}
      </Suspense>
    </div>
  );
}
