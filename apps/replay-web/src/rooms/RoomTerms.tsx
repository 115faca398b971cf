import { resolveRuleset } from '@ninelives/engine';
import type { Room } from '@ninelives/events';
import { asksForRatings } from '@ninelives/events';
import { HouseRules } from '../editions/HouseRules.tsx';
import { useEditionText } from '../editions/messages.ts';
import { Terms } from '../lobby/Terms.tsx';
import { Badge } from '../ui/index.ts';
import { useRoomText } from './messages/index.ts';

/** The rules and clocks of a room's next match. */
export function RoomTerms({ room: { settings, next } }: { room: Room }) {
  const t = useRoomText();
  const editionText = useEditionText();
  const { edition, packs, houseRules, clock } = settings;
  const choice = { edition, packs, houseRules };
  const isRated = asksForRatings(settings) && next.bots === 0 && !houseRules;
  return (
    <>
      {houseRules && (
        <>
          <h2>{editionText('houseRules')}</h2>
          <HouseRules game={{ edition, ruleset: resolveRuleset(choice) }} />
        </>
      )}
      <Terms choice={choice} clock={clock} commitment={next.commitment}>
        <Badge>{t(isRated ? 'rated' : 'unrated')}</Badge>
      </Terms>
    </>
  );
}
