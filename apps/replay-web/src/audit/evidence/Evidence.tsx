import type { Game, Evidence as Weighed } from '@ninelives/engine';
import type { Claim } from '@ninelives/events';
import { type Seek, SeekContext, useSeek } from '../../replay/slots.ts';
import { useAuditText } from '../messages/index.ts';
import styles from './evidence.module.css';
import { RefusalList } from './RefusalList.tsx';
import { RemarkText } from './RemarkText.tsx';
import { ShuffleFigures } from './ShuffleFigures.tsx';

interface EvidenceProps {
  weighed: Weighed;
  claimed: Claim;
  game: Game;
  /** Called when a link has moved the table, which may have been scrolled out of sight. */
  onSeek(): void;
}

/** The grounds of the verdict on the claim that was made, and then an answer to each of the other usual claims. */
export function Evidence({ weighed, claimed, game, onSeek }: EvidenceProps) {
  const t = useAuditText();
  const seek = useSeek();
  const seekInSight: Seek = (seq, perspective) => {
    seek(seq, perspective);
    onSeek();
  };
  return (
    <SeekContext value={seekInSight}>
      <div className={styles.evidence}>
        {weighed.judgements.map(({ claim, verdict, details, findings }) => {
          // The verdict on the player's own claim stands at the top of the page.
          const remarks = claim === claimed && details.length > 0 ? details : [verdict, ...details];
          const figures = findings[0]?.figures;
          return (
            <section key={claim} data-claimed={claim === claimed || undefined}>
              <h3>
                <q>{t(`claim.${claim}`)}</q>
              </h3>
              {[...remarks.entries()].map(([place, remark]) => (
                <RemarkText key={place} remark={remark} />
              ))}
              {figures?.type === 'shuffle' && <ShuffleFigures figures={figures} game={game} />}
            </section>
          );
        })}
        <RefusalList refusals={weighed.refusals} game={game} />
      </div>
    </SeekContext>
  );
}
