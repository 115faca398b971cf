import { hasHouseRules } from '@ninelives/engine';
import type { RulesChoice } from '@ninelives/events';
import { Bomb, Ghost, House, type LucideIcon, Orbit, PartyPopper, Skull, Sparkles, Users } from 'lucide-react';
import { Badge, type Fill } from '../ui/index.ts';
import type { BoxId } from './boxes.ts';
import { useEditionText } from './messages.ts';

export const EDITION_LOOKS: Record<BoxId, { fill: Fill; icon: LucideIcon }> = {
  original: { fill: 'ginger', icon: Bomb },
  'original-2025': { fill: 'sky', icon: Sparkles },
  zombie: { fill: 'lime', icon: Skull },
  'zombie-en': { fill: 'lilac', icon: Ghost },
  party: { fill: 'rose', icon: PartyPopper },
  'zombie-for-ten': { fill: 'lime', icon: Users },
};

/** The edition, followed by a badge for each pack and one for house rules. */
export function EditionBadge({ edition, packs = [], houseRules }: RulesChoice) {
  const t = useEditionText();
  return (
    <>
      <Badge {...EDITION_LOOKS[edition]}>{t(`name.${edition}`)}</Badge>
      {packs.map((pack) => (
        <Badge key={pack} fill="mint" icon={Orbit}>
          {t(`name.${pack}`)}
        </Badge>
      ))}
      {hasHouseRules({ houseRules }) && (
        <Badge fill="sun" icon={House}>
          {t('houseRules')}
        </Badge>
      )}
    </>
  );
}
