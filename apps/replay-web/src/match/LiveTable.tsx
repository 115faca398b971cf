import type { MatchConnection, MatchState } from '@ninelives/client';
import { type View, wasEndedEarly } from '@ninelives/events';
import { Eye, Rewind } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useRecoveryOffer } from '../account/recovery/useRecoveryOffer.ts';
import { Preferences } from '../app/Preferences.tsx';
import { ReactionBubble, Reactions } from '../community/Reactions.tsx';
import { useReactions } from '../community/useReactions.ts';
import { Moderate } from '../moderation/Moderate.tsx';
import { LiveMatch } from '../play/LiveMatch.tsx';
import { AfterTable, StandingsButton } from '../tournaments/AfterTable.tsx';
import { IconButton, LazyPart } from '../ui/index.ts';
import { AfterMatch, type Sequel } from './AfterMatch.tsx';
import { EndedEarly } from './EndedEarly.tsx';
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

const LiveAlarm = lazy(() => import('../audit/check/LiveAlarm.tsx'));

/** What a room adds to the table of its match. */
export interface RoomSlots {
  id: string;
  tools: ReactNode;
  overlay: ReactNode;
  /** For a page with no table to open the chat from. */
  chat: ReactNode;
  /** In place of a rematch. Null until the room has counted the match. */
  sequel: Sequel | null;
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
  // Asked during play, so that the answer does not shift the buttons at the end.
  const recovery = useRecoveryOffer();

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
        onClick={() => navigate(`/matches/${view.id}?at=${view.seq}`)}
      />
      <Reactions connection={connection} said={said} />
      {room?.tools}
      {tournament && <StandingsButton id={tournament} />}
      <Moderate brief match={view.id} room={room?.id} />
      <MotionButton {...motions} />
    </>
  );
  const next = tournament ? (
    <AfterTable id={tournament} match={view.id} />
  ) : (
    <Rematch view={view} offer={state.rematch} />
  );
  const sequel: Sequel | null = room ? room.sequel : { next };
  if (wasEndedEarly(state.circumstances)) {
    return (
      <EndedEarly>
        {view.status === 'finished' && sequel && (
          <>
            {sequel.next}
            {sequel.score}
            {sequel.leave}
          </>
        )}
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
  const { game } = state;
  const ending = game && sequel && <AfterMatch {...{ state, game, view, sequel, recovery }} />;

  return (
    <div className={styles.screen} data-whole-screen>
      <LiveMatch connection={connection} {...{ bubble, tools, overlay, ending }} />
      <LazyPart>
        {state.verification?.sound === false && <LiveAlarm match={view.id} fault={state.verification} />}
      </LazyPart>
    </div>
  );
}
