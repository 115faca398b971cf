import { useCallback } from 'react';
import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { Suspended, useWhenLifted } from '../moderation/Suspended.tsx';
import { AnnotatedReplay } from '../notes/AnnotatedReplay.tsx';
import { NoMatch } from './Connecting.tsx';
import { EndedMatch, useEndedMatch } from './EndedMatch.tsx';

interface Props {
  id: string;
  reconnect(): void;
}

/** A suspended player gets no socket, but may read a finished match, which needs none. */
export default function WhileSuspended({ id, reconnect }: Props) {
  const { data: view, error } = useQuery(useCallback(() => client.view(id), [id]));
  if (!view) return <NoMatch error={error} retry={reconnect} />;
  return view.status === 'finished' ? <Finished id={id} reconnect={reconnect} /> : <Suspended onLifted={reconnect} />;
}

function Finished({ id, reconnect }: Props) {
  const { ended, error } = useEndedMatch(id);
  useWhenLifted(reconnect);

  if (!ended) return <NoMatch error={error} retry={reconnect} />;
  return <EndedMatch {...ended}>{(events) => <AnnotatedReplay match={id} events={events} />}</EndedMatch>;
}
