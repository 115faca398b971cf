import { Client, type MatchConnection } from '@ninelives/client';
import { type Room, wasEndedEarly } from '@ninelives/events';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useParams } from 'wouter';
import { useAccount } from '../account/account.ts';
import { useShowing } from '../attention/shown-match.ts';
import { isolate } from '../i18n/names.ts';
import { EndedEarly } from '../match/EndedEarly.tsx';
import { FinishingOrder, orderOf } from '../match/FinishingOrder.tsx';
import { MotionNotices } from '../match/motions/Motions.tsx';
import { useConnection } from '../match/useConnection.ts';
import { LiveMatch } from '../play/LiveMatch.tsx';
import { QrCode } from '../sharing/QrCode.tsx';
import { useSharedAddress } from '../sharing/useSharedAddress.ts';
import { MatchAnnotations } from '../story/annotations.ts';
import { Loading, useTitle } from '../ui/index.ts';
import { FollowedRoom } from './FollowedRoom.tsx';
import { RoomCode } from './Invitation.tsx';
import { useRoomText } from './messages/index.ts';
import { NextTable } from './NextTable.tsx';
import { useWaitingText } from './PlayAgain.tsx';
import { ScoreTable } from './Score.tsx';
import styles from './TvPage.module.css';
import { nameIn, roomPath, useLastTable } from './useRoom.ts';

const RESULT_SHOWN_MS = 12_000;

export default function TvPage() {
  const { id = '' } = useParams();
  const pass = useAccount()?.token;
  // The whole room looks at this screen, so it is a spectator, even in the browser of someone who is playing.
  const stranger = useMemo(() => new Client({ url: location.origin, pass }), [pass]);
  return (
    <FollowedRoom key={id} id={id} reader={stranger}>
      {(room) => <Tv room={room} reader={stranger} />}
    </FollowedRoom>
  );
}

function Tv({ room, reader }: { room: Room; reader: Client }) {
  const t = useRoomText();
  const address = useSharedAddress(roomPath(room.id));
  const [table, leaveTable] = useLastTable(room);
  useEffect(() => {
    if (room.match) return;
    const timer = setTimeout(leaveTable, RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [room.match, leaveTable]);

  return (
    <div className={styles.tv}>
      <div className={styles.stage}>
        {table ? <TvMatch key={table} id={table} reader={reader} /> : <Interval room={room} />}
      </div>
      <aside className={styles.side}>
        {room.locked && <p>{t('invite.locked')}</p>}
        {!room.locked && address && (
          <>
            <QrCode text={address.url} label={t('tv.qr')} className={styles.qr} />
            <p>
              {t.rich('tv.join', { address: <bdi dir="ltr">{new URL(address.url).host}/join</bdi> })}{' '}
              <RoomCode code={room.code} />
            </p>
          </>
        )}
        <ScoreTable room={room} />
      </aside>
    </div>
  );
}

function Interval({ room }: { room: Room }) {
  const t = useRoomText();
  const title = t('title', { name: isolate(nameIn(room, room.host)) });
  useTitle(title);
  return (
    <div className={styles.interval}>
      <h1>{title}</h1>
      <NextTable room={room} />
      <p role="status">{useWaitingText(room)}</p>
    </div>
  );
}

function TvMatch({ id, reader }: { id: string; reader: Client }) {
  const connection = useConnection(id, reader);
  useShowing(id);
  return connection ? <TvTable connection={connection} /> : <Loading />;
}

function TvTable({ connection }: { connection: MatchConnection }) {
  const { view, game, circumstances } = useSyncExternalStore(connection.subscribe, connection.getState);
  if (!view) return <Loading />;
  if (wasEndedEarly(circumstances)) return <EndedEarly />;
  return (
    <MatchAnnotations value={circumstances.annotations}>
      <LiveMatch
        connection={connection}
        overlay={<MotionNotices {...{ view, game, circumstances }} now={connection.now} isShowOnly />}
        ending={game && <FinishingOrder match={view.id} order={orderOf(game)} />}
      />
    </MatchAnnotations>
  );
}
