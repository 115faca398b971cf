import { BookOpen, Clapperboard, PawPrint, Trophy, UserRound } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { useAccount, useNameHere } from '../account/account.ts';
import { CasesLink } from '../attention/CasesLink.tsx';
import { Avatar } from '../table/Avatar.tsx';
import { Name } from '../ui/index.ts';
import styles from './Header.module.css';
import { useAppText } from './messages.ts';
import { Preferences } from './Preferences.tsx';

const SECTIONS = [
  { href: '/', label: 'play', Icon: PawPrint },
  { href: '/matches', label: 'matches', Icon: Clapperboard },
  { href: '/leaderboard', label: 'leaderboard', Icon: Trophy },
  { href: '/rules', label: 'rules', Icon: BookOpen },
] as const;

export function Header({ atTable }: { atTable: boolean }) {
  const t = useAppText();
  const [path] = useLocation();
  const account = useAccount();
  const name = useNameHere() ?? account?.name;

  return (
    <header className={styles.header}>
      <Link href="/" className={styles.logo} lang="en" dir="ltr">
        <img src="/favicon.svg" alt="" />
        <span>
          Nine <b>Lives</b>
        </span>
      </Link>
      <nav className={styles.nav} aria-label={t('sections')} data-at-table={atTable || undefined}>
        {SECTIONS.map(({ href, label, Icon }) => (
          <Link key={href} href={href} className={styles.section} aria-current={path === href ? 'page' : undefined}>
            <Icon />
            {t(label)}
          </Link>
        ))}
      </nav>
      <Preferences />
      <CasesLink />
      <Link href="/account" className={styles.account}>
        <span className="visually-hidden">{t('account')} </span>
        {name ? <Avatar name={name} /> : <UserRound className={styles.nobody} />}
        {name && <Name className={styles.name}>{name}</Name>}
      </Link>
    </header>
  );
}
