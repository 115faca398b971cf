import { ArrowRight, KeyRound, Trophy, Users, Zap } from 'lucide-react';
import { Link } from 'wouter';
import { useAccount } from '../account/account.ts';
import { Waiting } from '../attention/Waiting.tsx';
import { Sticker } from '../ui/index.ts';
import { Hero } from './Hero.tsx';
import styles from './HomePage.module.css';
import { useHomeText } from './messages.ts';
import { Examples, Recent, Tables } from './Shelves.tsx';

const DOORS = [
  { href: '/host', name: 'host', icon: Users, fill: 'mint' },
  { href: '/join', name: 'join', icon: KeyRound, fill: 'sky' },
  { href: '/quick', name: 'quick', icon: Zap, fill: 'lilac' },
  { href: '/tournaments', name: 'tournaments', icon: Trophy, fill: 'sun' },
] as const;

export function HomePage() {
  const t = useHomeText();
  const player = useAccount()?.id;
  return (
    <>
      <Waiting />
      <Hero />
      <div className={styles.home}>
        <div className={styles.doors}>
          {DOORS.map(({ href, name, icon, fill }) => (
            <Link key={href} href={href} className={styles.door}>
              <Sticker icon={icon} fill={fill} />
              <span>
                <strong>{t(`${name}.title`)}</strong> {t(`${name}.text`)}
              </span>
              <ArrowRight className="mirrored" />
            </Link>
          ))}
        </div>
        <Tables player={player} />
        {player && <Recent player={player} />}
        <Examples />
      </div>
    </>
  );
}
