import type { EditionId } from '@ninelives/events';
import { Bomb, Ghost, type LucideIcon, PartyPopper, Skull, Sparkles } from 'lucide-react';
import { Badge, type Fill } from '../ui/index.ts';
import { useEditionText } from './messages.ts';

export const EDITION_LOOKS: Record<EditionId, { fill: Fill; icon: LucideIcon }> = {
  original: { fill: 'ginger', icon: Bomb },
  'original-2025': { fill: 'sky', icon: Sparkles },
  zombie: { fill: 'lime', icon: Skull },
  'zombie-en': { fill: 'lilac', icon: Ghost },
  party: { fill: 'ginger', icon: PartyPopper },
};

export function EditionBadge({ edition }: { edition: EditionId }) {
  const t = useEditionText();
  return <Badge {...EDITION_LOOKS[edition]}>{t(`name.${edition}`)}</Badge>;
}
