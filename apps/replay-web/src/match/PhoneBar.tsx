import { Link } from 'wouter';
import { Preferences } from '../app/Preferences.tsx';
import styles from './LiveTable.module.css';

/** What a table keeps of the site's header, where it has taken the header's room. */
export function PhoneBar() {
  return (
    <div className={styles.phoneBar}>
      <Link href="/" lang="en">
        <img src="/favicon.svg" alt="Nine Lives" />
      </Link>
      <Preferences />
    </div>
  );
}
