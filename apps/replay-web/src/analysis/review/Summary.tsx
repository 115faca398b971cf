import { type Decision, GRADES, type ReviewStep, summaryOf } from '@ninelives/engine';
import { ArrowRight } from 'lucide-react';
import { CAUSES, roundCauses, useFigures } from '../figures.ts';
import grades from '../grades/grades.module.css';
import { useAnalysisText } from '../messages/index.ts';
import styles from './summary.module.css';

interface SummaryProps {
  decisions: readonly Decision[];
  /** None until the whole review has been worked out. */
  steps: readonly ReviewStep[];
}

/** How well the seat played, and what moved its chance of winning: chance, its own moves or its rivals'. */
export function Summary({ decisions, steps }: SummaryProps) {
  const t = useAnalysisText();
  const figures = useFigures();
  const summary = summaryOf(decisions, steps);
  const { accuracy, start, end } = summary;
  const causes = steps.length > 0 ? roundCauses(summary, start, end) : null;

  return (
    <div className={styles.summary}>
      <div className={styles.accuracy}>
        <h2>{t('accuracy')}</h2>
        <p>{accuracy === null ? '–' : figures.percent(accuracy)}</p>
      </div>
      {CAUSES.map((cause) => (
        <div key={cause} className={styles.cause} data-sign={Math.sign(causes?.[cause] ?? 0)}>
          <h2>{t(`cause.${cause}`)}</h2>
          <p dir="ltr">{causes ? figures.change(causes[cause]) : '–'}</p>
        </div>
      ))}
      <p className={styles.total}>
        {causes && (
          <>
            {t('chances')} <b>{figures.percent(start)}</b>
            <ArrowRight className="mirrored" role="img" aria-label={t('points.to')} />
            <b>{figures.percent(end)}</b>
          </>
        )}
      </p>
      <ul className={styles.counts} aria-label={t('grades')}>
        {GRADES.filter((grade) => summary.grades[grade] > 0).map((grade) => (
          <li key={grade} className={grades.tag} data-grade={grade}>
            {t(`grade.${grade}`)} {t.number(summary.grades[grade])}
          </li>
        ))}
      </ul>
    </div>
  );
}
