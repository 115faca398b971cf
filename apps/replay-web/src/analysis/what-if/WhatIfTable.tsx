import type { WhatIfSettings, WhatIfUpdate } from '@ninelives/engine';
import type { MatchEvent, Move, Refusal } from '@ninelives/events';
import { proxy } from 'comlink';
import type { ReactNode } from 'react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { type Connection, connect } from '../../app/worker.ts';
import { PlayTable } from '../../play/PlayTable.tsx';
import { EmptyState, Loading } from '../../ui/index.ts';
import { useAnalysisText } from '../messages/index.ts';
import type { Latest } from '../workers/useWorker.ts';
import type { WhatIfServer } from '../workers/what-if.worker.ts';

/** Runs one what-if in a worker for as long as the component lives. */
function useWhatIf(log: readonly MatchEvent[], settings: WhatIfSettings) {
  const [latest, setLatest] = useState<Latest<WhatIfUpdate>>();
  const running = useRef<Connection<WhatIfServer>>(null);

  useEffect(() => {
    const worker = connect<WhatIfServer>(
      new Worker(new URL('../workers/what-if.worker.ts', import.meta.url), { type: 'module' }),
    );
    running.current = worker;
    worker.ask((table) => table.start(log, settings, proxy(setLatest))).catch(() => setLatest('failed'));
    return worker.stop;
  }, [log, settings]);

  const onMove = useCallback(async (move: Move, prompt: number): Promise<Refusal | null> => {
    const answer = running.current?.ask(async (table) => table.move(move, prompt));
    return (await answer?.catch(() => setLatest('failed'))) ?? null;
  }, []);

  return { latest, onMove };
}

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
