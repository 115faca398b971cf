import { CLAIMS, type MatchEvent } from '@ninelives/events';
import { createContext, lazy, type ReactNode, useState } from 'react';
import { LazyPart } from '../ui/index.ts';
import type { Draft } from './DisputeDialog.tsx';

const DisputeDialog = lazy(() => import('./DisputeDialog.tsx'));

/** Opens the form for the action that holds event `seq`. Null where there is no server to dispute with. */
export const StartDispute = createContext<((seq: number) => void) | null>(null);

const BLANK: Draft = { claim: CLAIMS[0], reason: '' };

interface DisputeProviderProps {
  match: string;
  events: readonly MatchEvent[];
  children: ReactNode;
}

/** Holds the form above the replay, which is replaced when the match ends. Closing the form keeps what was typed. */
export function DisputeProvider({ match, events, children }: DisputeProviderProps) {
  const [seq, setSeq] = useState<number | null>(null);
  const [draft, setDraft] = useState(BLANK);
  return (
    <StartDispute value={setSeq}>
      {children}
      {seq !== null && (
        <LazyPart>
          <DisputeDialog
            {...{ match, events, seq, draft }}
            onChange={setDraft}
            onFiled={() => setDraft(BLANK)}
            onClose={() => setSeq(null)}
          />
        </LazyPart>
      )}
    </StartDispute>
  );
}
