import { Link } from 'wouter';
import styles from './Learn.module.css';
import { LESSONS } from './lessons.ts';
import { useLearnText } from './messages.ts';

interface CoachProps {
  topic: (typeof LESSONS)[number]['id'] | 'watch' | 'free' | 'done';
  learned: number;
  hasStrayed: boolean;
  tutor: string;
}

export function Coach({ topic, learned, hasStrayed, tutor }: CoachProps) {
  const t = useLearnText();
  return (
    <>
      <p className={styles.coach} role="status" data-coach data-strayed={hasStrayed || undefined}>
        <span key={`${topic} ${hasStrayed}`}>
          {hasStrayed && <b>{t('strayed')} </b>}
          {t(`coach.${topic}`, { name: tutor })}
        </span>
      </p>
      <progress className={styles.progress} aria-label={t('title')} max={LESSONS.length} value={learned} />
      <Link href="/" className={styles.skip}>
        {t('skip')}
      </Link>
    </>
  );
}
