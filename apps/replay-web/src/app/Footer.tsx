import { Link } from 'wouter';
import styles from './App.module.css';
import { useAppText } from './messages.ts';

export function Footer() {
  const t = useAppText();
  return (
    <footer className={styles.footer}>
      <p>{t('unofficial')}</p>
      <ul>
        <li>
          <Link href="/open">{t('openLog')}</Link>
        </li>
        <li>
          <Link href="/disputes">{t('disputes')}</Link>
        </li>
        <li>
          <Link href="/desk">{t('desk')}</Link>
        </li>
        <li>
          <a href="/api/docs">{t('api')}</a>
        </li>
      </ul>
    </footer>
  );
}
