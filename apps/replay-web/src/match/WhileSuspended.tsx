import { useCallback } from 'react';
import { LogWithheld } from '../account/data/LogWithheld.tsx';
import { client } from '../api/client.ts';
import { codeOf, Failure } from '../api/Failure.tsx';
import { useLog } from '../api/useLog.ts';
import { useQuery } from '../api/useQuery.ts';
import { NotFound } from '../app/NotFound.tsx';
import { ShownNames } from '../moderation/ShownNames.tsx';
import { Suspended, useWhenLifted } from '../moderation/Suspended.tsx';
import { AnnotatedReplay } from '../notes/AnnotatedReplay.tsx';
import { MatchAnnotations } from '../story/annotations.ts';
import { Loading } from '../ui/index.ts';
import { Standing } from '../void/Standing.tsx';

interface Props {
  id: string;
  reconnect(): void;
}

function Unread({ error, retry }: { error: unknown; retry(): void }) {
  if (codeOf(error) === 'not-found') return <NotFound what="match" />;
  if (codeOf(error) === 'log-withheld') return <LogWithheld />;
  return error ? <Failure page error={error} retry={retry} /> : <Loading />;
}

/** A suspended player gets no socket, but may read a finished match, which needs none. */
export default function WhileSuspended({ id, reconnect }: Props) {
  const { data: view, error } = useQuery(useCallback(() => client.view(id), [id]));
  if (!view) return <Unread error={error} retry={reconnect} />;
  return view.status === 'finished' ? <Finished id={id} reconnect={reconnect} /> : <Suspended onLifted={reconnect} />;
}

function Finished({ id, reconnect }: Props) {
  const { data: log, error: unread } = useLog(id);
  const readBeside = useCallback(() => Promise.all([client.annotations(id), client.names(id)]), [id]);
  const { data: beside, error } = useQuery(readBeside);
  useWhenLifted(reconnect);

  if (!log || !beside) return <Unread error={unread ?? error} retry={reconnect} />;
  const [annotations, names] = beside;
  return (
    <Standing match={id}>
      <MatchAnnotations value={annotations}>
        <ShownNames log={log.events} names={names}>
          {(events) => <AnnotatedReplay match={id} events={events} />}
        </ShownNames>
      </MatchAnnotations>
    </Standing>
  );
}
