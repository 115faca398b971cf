import type { ChatMessage, Room } from '@ninelives/events';
import { DoorOpen } from 'lucide-react';
import { useParams } from 'wouter';
import { useAccount } from '../account/account.ts';
import { MatchScreen } from '../match/MatchScreen.tsx';
import { Button } from '../ui/index.ts';
import { RoomDrawer } from './chat/RoomDrawer.tsx';
import { Door } from './Door.tsx';
import { FollowedRoom } from './FollowedRoom.tsx';
import { Lounge } from './Lounge.tsx';
import { useRoomText } from './messages/index.ts';
import { PlayAgain } from './PlayAgain.tsx';
import { ScoreTable } from './Score.tsx';
import { useLastTable } from './useRoom.ts';

/** One address for a whole evening: the door, the lounge between matches, and each match in turn. */
export default function RoomPage() {
  const { id = '' } = useParams();
  // A socket says who it is only once, so a new account needs a new one.
  const token = useAccount()?.token;
  return (
    <FollowedRoom key={`${id} ${token}`} id={id}>
      {(room, { chat, connection }) =>
        room.you.status === 'member' ? (
          <Inside room={room} chat={chat} isConnected={connection === 'open'} />
        ) : (
          <Door room={room} />
        )
      }
    </FollowedRoom>
  );
}

function Inside({ room, chat, isConnected }: { room: Room; chat: readonly ChatMessage[]; isConnected: boolean }) {
  const t = useRoomText();
  const [table, leaveTable] = useLastTable(room);
  if (!table) return <Lounge room={room} chat={chat} isConnected={isConnected} />;

  const ending = room.match === null && (
    <>
      <PlayAgain room={room} />
      <ScoreTable room={room} />
      <Button size="sm" icon={DoorOpen} onClick={leaveTable}>
        {t('back')}
      </Button>
    </>
  );
  return <MatchScreen id={table} room={{ id: room.id, tools: <RoomDrawer room={room} chat={chat} />, ending }} />;
}
