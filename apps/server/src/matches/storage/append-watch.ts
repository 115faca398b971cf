import { Chore } from '../../platform/chore.ts';
import { codeOf } from '../../platform/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { troubleOf } from '../../platform/storage/errors.ts';
import { type Append, tryAppends } from './append-statement.ts';

/** SQLSTATEs for a bad value and a broken constraint. These are the fault of one match, and the others play on. */
const ONE_MATCH_IS_BAD = /^2[23]...$/;

/**
 * Makes failing appends a trouble of the node. A balancer then sends it no more moves that could show a recovery,
 * so the returned chore tries the last failed append again, without keeping it.
 */
export function watchAppends({ db, signals, troubles, log }: Platform): Chore {
  let failed: Append | null = null;

  function recover(): void {
    failed = null;
    troubles.clear('appends', 'Moves can be stored again');
  }

  signals.on('commit', () => failed && recover());
  signals.on('append-failed', (append, error) => {
    if (ONE_MATCH_IS_BAD.test(String(codeOf(error)))) return;
    failed = append;
    const { message } = troubleOf(error);
    troubles.raise('appends', { message: `Moves cannot be stored. ${message}`, stopsPlay: true }, error);
  });

  return new Chore('failed appends', log, async () => {
    if (failed) await tryAppends(db, [failed]).then(recover, () => {});
  });
}
