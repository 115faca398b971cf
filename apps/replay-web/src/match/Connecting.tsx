import { useEffect, useState } from 'react';
import { LogWithheld } from '../account/data/LogWithheld.tsx';
import { client } from '../api/client.ts';
import { codeOf, Failure } from '../api/Failure.tsx';
import { NotFound } from '../app/NotFound.tsx';
import { Loading } from '../ui/index.ts';
import { useMatchText } from './messages.ts';

/** How long to wait for the socket before trying a plain request, and then again before blaming the socket. */
const PATIENCE_MS = 2500;

const NO_SOCKET = Object.assign(new Error('No WebSocket gets through.'), { code: 'no-socket' });

/** A browser never says why a socket failed. If a plain request gets through meanwhile, something stops sockets. */
function useObstacle(match: string): unknown {
  const [obstacle, setObstacle] = useState<unknown>(null);
  useEffect(() => {
    let timer = setTimeout(async () => {
      const found = await client.view(match).then(
        () => NO_SOCKET,
        (error: unknown) => error,
      );
      timer = setTimeout(() => setObstacle(found), PATIENCE_MS);
    }, PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [match]);
  return obstacle;
}

/** Shown until a match's first events arrive. The connection goes on trying, whatever this says. */
export function Connecting({ match, retry }: { match: string; retry(): void }) {
  const t = useMatchText();
  const obstacle = useObstacle(match);
  return obstacle ? <Failure page error={obstacle} retry={retry} /> : <Loading label={t('connecting')} />;
}

/** In place of a match that could not be read, or with no error, one that is still being read. */
export function NoMatch({ error, retry }: { error: unknown; retry(): void }) {
  if (codeOf(error) === 'not-found') return <NotFound what="match" />;
  if (codeOf(error) === 'log-withheld') return <LogWithheld />;
  return error ? <Failure page error={error} retry={retry} /> : <Loading />;
}
