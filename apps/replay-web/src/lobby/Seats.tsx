import type { View } from '@ninelives/events';
import { Bot } from 'lucide-react';
import { client } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { useEditionText } from '../editions/messages.ts';
import { isolate } from '../i18n/names.ts';
import { Badge } from '../ui/index.ts';
import { favouriteBotLevel } from './BotLevel.tsx';
import { useLobbyText } from './messages.ts';
import { SeatList, type Sitter } from './SeatList.tsx';

export function Seats({ view, isHost }: { view: View; isHost: boolean }) {
  const t = useLobbyText();
  const editionText = useEditionText();
  const { run, error } = useAction();
  const { id, capacity, seats, host } = view;

  const sitters = seats.map(({ name, player, level }, seat): Sitter => {
    const removal = {
      label: t('seat.remove', { name: isolate(name) }),
      run: () => run(() => client.unseat(id, seat, player ?? { bot: name })),
    };
    return {
      key: player ?? name,
      name,
      isYou: seat === view.seat,
      isHost: player !== null && player === host,
      badge: level && (
        <Badge fill="sky" icon={Bot}>
          {t('seat.bot', { level: editionText(`level.${level}`) })}
        </Badge>
      ),
      removal: isHost && seat !== view.seat ? removal : undefined,
    };
  });
  const addBot = () => run(() => client.addBot(id, favouriteBotLevel.get()));

  return <SeatList label={t('seats')} {...{ capacity, sitters, error }} onAddBot={isHost ? addBot : undefined} />;
}
