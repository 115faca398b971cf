import type { Game } from '@ninelives/engine';
import type { RefusedMove } from '@ninelives/events';
import { pagePen } from '../../story/Sentence.tsx';
import { bareNameAt } from '../../table/names.ts';
import shared from '../audit.module.css';
import { useAuditText } from '../messages/index.ts';
import { Said } from './RemarkText.tsx';

/** Every move of the match that the server turned down, whatever action it was for. */
export function RefusalList({ refusals, game }: { refusals: readonly RefusedMove[]; game: Game }) {
  const t = useAuditText();
  const who = (seat: number) => pagePen.name(bareNameAt(game, seat));
  const gap = (ms: number) => t(ms >= 0 ? 'after' : 'before', { ms: Math.abs(ms) });
  if (refusals.length === 0) return null;
  return (
    <details className={shared.fold}>
      <summary>{t('allRefusals', { total: refusals.length })}</summary>
      <div className={shared.stack}>
        {[...refusals.entries()].map(([place, { seat, move, code, cause, receivedAt, deadline, closedBy }]) => (
          <Said key={place} see={closedBy ? [closedBy.seq] : []}>
            {t.rich(`refused.${cause}`, {
              who: who(seat),
              move: t(`move.${move.type}`),
              code: <code dir="ltr">{code}</code>,
              margin: deadline !== null && gap(receivedAt - deadline),
              ...(closedBy && { gap: gap(receivedAt - closedBy.at), rival: who(closedBy.seat) }),
            })}
          </Said>
        ))}
      </div>
    </details>
  );
}
