import type { Room } from '@ninelives/events';
import { Bot } from 'lucide-react';
import { useEditionText } from '../editions/messages.ts';
import { SeatList, type Sitter } from '../lobby/SeatList.tsx';
import { Badge } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';
import { isHostOf, nameIn, useCommands } from './useRoom.ts';

/** Who would be dealt in if the next match began now, and whom it waits for. */
export function NextTable({ room }: { room: Room }) {
  const t = useRoomText();
  const editionText = useEditionText();
  const { send, error } = useCommands(room);
  const { settings, next } = room;
  const isHost = isHostOf(room);
  const free = settings.seats - next.players.length - next.bots;
  const awaited = next.waitingFor.filter((player) => !next.players.includes(player)).slice(0, free);
  const setBots = (bots: number) => send({ type: 'configure', settings: { ...settings, bots } });
  const isHere = (player: string) => room.members.some((member) => member.player === player && member.here);

  const person = (player: string): Sitter => ({
    key: player,
    name: nameIn(room, player),
    isYou: player === room.you.player,
    isHost: player === room.host,
    isAwaited: awaited.includes(player),
    badge: awaited.includes(player) && (
      <Badge fill="lilac">{t(isHere(player) ? 'people.undecided' : 'people.gone')}</Badge>
    ),
  });
  const bot = (_: unknown, place: number): Sitter => ({
    key: `bot ${place}`,
    name: t('next.bot', { level: editionText(`level.${settings.botLevel}`) }),
    picture: <Bot />,
    removal: isHost ? { label: t('next.dropBot'), run: () => setBots(next.bots - 1) } : undefined,
  });

  return (
    <SeatList
      label={t('next')}
      capacity={settings.seats}
      sitters={[...[...next.players, ...awaited].map(person), ...Array.from({ length: next.bots }, bot)]}
      onAddBot={isHost && next.bots < settings.seats - 1 ? () => setBots(next.bots + 1) : undefined}
      error={error}
    />
  );
}
