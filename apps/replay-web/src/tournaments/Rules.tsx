import { pointsFor, resolveRuleset } from '@ninelives/engine';
import type { TournamentSettings } from '@ninelives/events';
import { Hand, Timer } from 'lucide-react';
import { Link } from 'wouter';
import { EditionBadge } from '../editions/EditionBadge.tsx';
import { HouseRules } from '../editions/HouseRules.tsx';
import { listsIn } from '../i18n/names.ts';
import { duration } from '../i18n/time.ts';
import { useLobbyText } from '../lobby/messages.ts';
import { rulesAddress } from '../rules/address.ts';
import { Badge, Panel } from '../ui/index.ts';
import { useTournamentText } from './messages/index.ts';
import styles from './tournament.module.css';

const TOPICS = ['seating', 'points', 'ties', 'final', 'noShow', 'late', 'withdrawal', 'stalled', 'void'] as const;

/** What a player agrees to by entering. */
export function Rules({ settings }: { settings: TournamentSettings }) {
  const t = useTournamentText();
  const lobbyText = useLobbyText();
  const { edition, packs, houseRules, clock, seats, rounds, finalists, limitMs } = settings;
  const choice = { edition, packs, houseRules };
  const steps = Array.from({ length: seats }, (_, index) => t.number(pointsFor(index + 1, seats)));
  const blanks = { seats, finalists, steps: listsIn(t.language).format(steps), limit: duration(limitMs, t.language) };

  return (
    <Panel className={styles.column}>
      <h2>{t('rules')}</h2>
      <p className={styles.badges}>
        <EditionBadge {...choice} />
        <Badge>{t('rules.rounds', { count: rounds })}</Badge>
        <Badge icon={Timer}>{lobbyText('terms.turn', { time: duration(clock.turnMs, t.language) })}</Badge>
        <Badge icon={Hand}>{lobbyText('terms.nope', { time: duration(clock.nopeMs, t.language) })}</Badge>
        <Badge>{t('rules.unrated')}</Badge>
      </p>
      {houseRules && <HouseRules game={{ edition, ruleset: resolveRuleset(choice) }} />}
      <dl className={styles.rules}>
        {TOPICS.filter((topic) => topic !== 'final' || finalists > 0).map((topic) => (
          <div key={topic}>
            <dt>{t(`rules.${topic}`)}</dt>
            <dd>{t(`rules.${topic}.text`, blanks)}</dd>
          </div>
        ))}
      </dl>
      <Link href={rulesAddress(choice)}>{t('rules.cards')}</Link>
    </Panel>
  );
}
