import { type Annotation, type MatchEvent, type Player, withShownNames } from '@ninelives/events';
import { type ReactNode, useCallback, useMemo } from 'react';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { useQuery } from '../api/useQuery.ts';
import { SealedLog } from '../audit/check/sealed-log.ts';
import { useKeptUp } from '../moderation/useKeptUp.ts';
import { MatchAnnotations } from '../story/annotations.ts';
import { MatchIsVoid } from '../void/no-result.ts';

interface Ended {
  id: string;
  log: readonly MatchEvent[];
  annotations: readonly Annotation[];
  /** What to show in place of names that have been removed or erased. */
  names: readonly Player[];
}

/** Fetches an ended match, for a page that has no socket to it. */
export function useEndedMatch(id: string): { ended?: Ended; error: unknown } {
  const log = useLog(id);
  const beside = useQuery(useCallback(() => Promise.all([client.annotations(id), client.names(id)]), [id]));
  if (!log.data || !beside.data) return { error: log.error ?? beside.error };
  const [annotations, names] = beside.data;
  return { ended: { id, log: log.data.events, annotations, names }, error: undefined };
}

type EndedMatchProps = Ended & { children(events: readonly MatchEvent[]): ReactNode };

/** Gives a replay the events to show. It first asks whether the match is void, so that a void one shows no winner. */
export function EndedMatch({ id, log, annotations, names, children }: EndedMatchProps) {
  const isVoid = useKeptUp(useCallback(() => client.disputes.isVoid(id), [id]));
  const events = useMemo(() => withShownNames(log, names), [log, names]);
  return (
    <Loaded query={isVoid}>
      {(value) => (
        <MatchIsVoid value={value}>
          <MatchAnnotations value={annotations}>
            <SealedLog value={log}>{children(events)}</SealedLog>
          </MatchAnnotations>
        </MatchIsVoid>
      )}
    </Loaded>
  );
}
