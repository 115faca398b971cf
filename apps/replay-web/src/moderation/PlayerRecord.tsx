import type { Player } from '@ninelives/events';
import { Link } from 'wouter';
import { useAccount } from '../account/account.ts';
import { useIsModerator } from '../attention/AttentionProvider.tsx';
import { Panel, Section } from '../ui/index.ts';
import { ActList } from './ActList.tsx';
import { useModerationText } from './messages/index.ts';
import styles from './moderation.module.css';
import { PlayerActs } from './PlayerActs.tsx';

/** The part of a profile that only moderators see. */
export function PlayerRecord({ player }: { player: Player }) {
  const t = useModerationText();
  const isOwn = useAccount()?.id === player.id;
  if (!useIsModerator()) return null;
  const toCases = <Link href={`/disputes?show=all&player=${player.id}`}>{t('theirCases')}</Link>;
  return (
    <Section title={t('moderation')} more={toCases}>
      <Panel className={styles.stack}>
        {!isOwn && <PlayerActs player={player} />}
        <ActList player={player.id} />
      </Panel>
    </Section>
  );
}
