import { type ReactNode, useCallback } from 'react';
import { client } from '../api/client.ts';
import { Loaded } from '../api/Failure.tsx';
import { useKeptUp } from '../moderation/useKeptUp.ts';
import { MatchIsVoid } from './no-result.ts';

/** Shows an ended match only once it is known whether its result stands. */
export function Standing({ match, children }: { match: string; children: ReactNode }) {
  const standing = useKeptUp(useCallback(async () => ({ isVoid: await client.disputes.isVoid(match) }), [match]));
  return <Loaded query={standing}>{({ isVoid }) => <MatchIsVoid value={isVoid}>{children}</MatchIsVoid>}</Loaded>;
}
