import type { WhatIfSettings } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import type { ReactNode } from 'react';
import { PlayTable } from '../../play/PlayTable.tsx';
import { EmptyState, Loading } from '../../ui/index.ts';
import { useAnalysisText } from '../messages/index.ts';
import { useWhatIf } from '../workers/useWhatIf.ts';

interface WhatIfTableProps {
  log: readonly MatchEvent[];
  settings: WhatIfSettings;
  /** What to offer at the end. */
  children: ReactNode;
}

export function WhatIfTable({ log, settings, children }: WhatIfTableProps) {
  const t = useAnalysisText();
  const { latest, onMove } = useWhatIf(log, settings);
  if (!latest) return <Loading />;
  if (latest === 'failed') return <EmptyState mood="singed" title={t('failed')} actions={children} />;
  return <PlayTable {...latest} seat={settings.seat} onMove={onMove} ending={children} />;
}
