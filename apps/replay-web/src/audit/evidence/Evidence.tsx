import type { Game, Evidence as Weighed } from '@ninelives/engine';
import type { Claim } from '@ninelives/events';
import { useAuditText } from '../messages/index.ts';
import styles from './evidence.module.css';
import { RefusalList } from './RefusalList.tsx';
import { RemarkText } from './RemarkText.tsx';
import { ShuffleFigures } from './ShuffleFigures.tsx';

/** The grounds of the verdict on the claim that was made, and then an answer to each of the other usual claims. */
export function Evidence({ weighed, claimed, game }: { weighed: Weighed; claimed: Claim; game: Game }) {
  const t = useAuditText();
  return (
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
  );
}
