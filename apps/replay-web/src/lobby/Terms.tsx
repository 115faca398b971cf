import type { Clock, RulesChoice } from '@ninelives/events';
import { Hand, ShieldCheck, Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { EditionBadge } from '../editions/EditionBadge.tsx';
import { useEditionText } from '../editions/messages.ts';
import { duration } from '../i18n/time.ts';
import { rulesAddress } from '../rules/address.ts';
import { Badge } from '../ui/index.ts';
import styles from './Lobby.module.css';
import { useLobbyText } from './messages.ts';

interface TermsProps {
  choice: RulesChoice;
  clock: Clock;
  commitment: string;
  /** More badges. */
  children?: ReactNode;
}

/** What a player agrees to by sitting down, the server's commitment included. */
export function Terms({ choice, clock, commitment, children }: TermsProps) {
  const t = useLobbyText();
  const editionText = useEditionText();
  return (
    <div className={styles.terms}>
      <p className={styles.badges}>
        <EditionBadge {...choice} />
        <Badge icon={Timer}>{t('terms.turn', { time: duration(clock.turnMs, t.language) })}</Badge>
        <Badge icon={Hand}>{t('terms.nope', { time: duration(clock.nopeMs, t.language) })}</Badge>
        {children}
      </p>
      <p>
        {choice.houseRules ? t('terms.unrated') : editionText(`line.${choice.edition}`)}{' '}
        <Link href={rulesAddress(choice)}>{t('terms.rules')}</Link>
      </p>
      <details>
        <summary>
          <ShieldCheck /> {t('terms.fair')}
        </summary>
        <p>{t('terms.commitment')}</p>
        <code dir="ltr">{commitment}</code>
      </details>
    </div>
  );
}
