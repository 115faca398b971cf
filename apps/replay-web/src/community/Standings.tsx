import type { ReactNode } from 'react';
import { useCommunityText } from './messages.ts';
import styles from './Standings.module.css';

const FIGURES = ['rating', 'wins', 'matches'] as const;

interface Row extends Record<(typeof FIGURES)[number] | 'rank', number> {
  id: string;
  subject: ReactNode;
  isMarked?: boolean;
}

/** Ranks and ratings: of the players in one edition, or of one player in each edition. */
export function Standings({ label, subject, rows }: { label: string; subject: string; rows: Row[] }) {
  const t = useCommunityText();
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{t('rank')}</th>
            <th scope="col" className={styles.subject}>
              {subject}
            </th>
            {FIGURES.map((figure) => (
              <th key={figure} scope="col">
                {t(figure)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} aria-current={row.isMarked || undefined}>
              <td>{t.number(row.rank)}</td>
              <th scope="row" className={styles.subject}>
                {row.subject}
              </th>
              {FIGURES.map((figure) => (
                <td key={figure} className={styles[figure]}>
                  {t.number(row[figure], { useGrouping: false })}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
