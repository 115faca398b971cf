import type { Room, RoomSettings } from '@ninelives/events';
import { asksForRatings } from '@ninelives/events';
import { useEffect } from 'react';
import { useEditionText } from '../editions/messages.ts';
import { duration } from '../i18n/time.ts';
import { useLobbyText } from '../lobby/messages.ts';
import { Notice } from '../match/Notice.tsx';
import { stored, useStored } from '../storage/stored.ts';
import { useRoomText } from './messages/index.ts';
import { isHostOf } from './useRoom.ts';

/** What a player would want to be told of. Seats and bots are left out, since the table shows them. */
function termsOf(settings: RoomSettings) {
  const { edition, packs = [], houseRules, clock, visibility } = settings;
  return {
    game: [edition, ...packs].join(),
    houseRules: JSON.stringify(houseRules ?? null),
    turn: String(clock.turnMs),
    nope: String(clock.nopeMs),
    rated: String(asksForRatings(settings)),
    visibility,
  };
}

type Term = keyof ReturnType<typeof termsOf>;

/** The terms that this tab or another last showed of the latest room, so that a reload does not swallow the news. */
const lastSeen = stored<Partial<Record<Term | 'room', unknown>>>('room-terms', (found) => Object(found));

/** Tells a member what the host has changed, until they dismiss it. */
export function NewSettings({ room }: { room: Room }) {
  const t = useRoomText();
  const lobbyText = useLobbyText();
  const editionText = useEditionText();
  const seen = useStored(lastSeen);
  const { edition, packs = [], houseRules, clock, visibility } = room.settings;
  const terms = termsOf(room.settings);
  const changed = (Object.keys(terms) as Term[]).filter((term) => seen[term] !== terms[term]);
  const isNews = seen.room === room.id && !isHostOf(room) && changed.length > 0;
  const acknowledge = () => lastSeen.set({ room: room.id, ...terms });
  useEffect(() => {
    if (!isNews) lastSeen.set({ room: room.id, ...termsOf(room.settings) });
  }, [isNews, room.id, room.settings]);

  const texts: Record<Term, string> = {
    game: [edition, ...packs].map((box) => editionText(`name.${box}`)).join(' + '),
    houseRules: t(houseRules ? 'changed.houseRules' : 'changed.noHouseRules'),
    turn: lobbyText('terms.turn', { time: duration(clock.turnMs, t.language) }),
    nope: lobbyText('terms.nope', { time: duration(clock.nopeMs, t.language) }),
    rated: t(terms.rated === 'true' ? 'rated' : 'unrated'),
    visibility: t(`changed.${visibility}`),
  };
  if (!isNews) return null;
  return (
    <div role="status">
      <Notice onDismiss={acknowledge}>
        {t('changed', { changes: changed.map((term) => texts[term]).join(' · ') })}
      </Notice>
    </div>
  );
}
