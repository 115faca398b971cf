import type { Game } from '@ninelives/engine';
import { type Case, CLAIMS } from '@ninelives/events';
import shared from '../audit.module.css';
import styles from './evidence.module.css';
import { FindingInWords, refusalInWords } from './findings.tsx';
import { useWording } from './wording.tsx';

/** An answer to each of the usual claims, with the one that the player made first. */
export function Evidence({ file: { dispute, evidence, refusals }, game }: { file: Case; game: Game }) {
  const wording = useWording(game);
  const { t } = wording;
  const claims = [...new Set([dispute.claim, ...CLAIMS])];
  return (
    <div className={styles.evidence}>
      {claims.map((claim) => {
        const findings = [...evidence.entries()].filter(([, finding]) => finding.claim === claim);
        return (
          findings.length > 0 && (
            <section key={claim} data-claimed={claim === dispute.claim || undefined}>
              <h3>
                <q>{t(`claim.${claim}`)}</q>
              </h3>
              {findings.map(([place, finding]) => (
                <FindingInWords key={place} finding={finding} wording={wording} />
              ))}
            </section>
          )
        );
      })}
      {refusals.length > 0 && (
        <details className={shared.fold}>
          <summary>{t('allRefusals', { total: refusals.length })}</summary>
          <div className={shared.stack}>
            {[...refusals.entries()].map(([place, refused]) => (
              <p key={place}>{refusalInWords(refused, wording)}</p>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
