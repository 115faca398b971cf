import type { MatchConnection } from '@ninelives/client';
import { REACTIONS, type Reaction } from '@ninelives/events';
import {
  Activity,
  Frown,
  Hand,
  Handshake,
  Heart,
  Laugh,
  type LucideIcon,
  MessageCircleOff,
  SmilePlus,
  Sparkles,
  ThumbsUp,
} from 'lucide-react';
import { useEffect, useState } from 'react';
import { isolate } from '../i18n/names.ts';
import { useStored } from '../storage/stored.ts';
import { Alert, Button, type Fill, IconButton, Sticker, useDisclosure } from '../ui/index.ts';
import { useCommunityText } from './messages.ts';
import styles from './Reactions.module.css';
import { reactionsMuted, type Said } from './useReactions.ts';

const LOOKS: Record<Reaction, { icon: LucideIcon; fill: Fill }> = {
  hello: { icon: Hand, fill: 'sun' },
  nice: { icon: ThumbsUp, fill: 'mint' },
  laugh: { icon: Laugh, fill: 'ginger' },
  wow: { icon: Sparkles, fill: 'lilac' },
  oops: { icon: Frown, fill: 'tomato' },
  nervous: { icon: Activity, fill: 'sky' },
  thanks: { icon: Heart, fill: 'rose' },
  'good-game': { icon: Handshake, fill: 'lime' },
};

export function ReactionBubble({ reaction }: { reaction: Reaction }) {
  const t = useCommunityText();
  return (
    <span className={styles.bubble}>
      <Sticker {...LOOKS[reaction]} />
      {t(`reaction.${reaction}`)}
    </span>
  );
}

const NOTE_MS = 3000;

function useIsTooFast(connection: MatchConnection): boolean {
  const [isTooFast, setTooFast] = useState(false);
  useEffect(
    () =>
      connection.onNotice((notice) => {
        if (notice.type !== 'refused' || notice.code !== 'rate-limited') return;
        setTooFast(true);
        setTimeout(() => setTooFast(false), NOTE_MS);
      }),
    [connection],
  );
  return isTooFast;
}

/** The button that sends a reaction or mutes those of others, and their announcement to screen readers. */
export function Reactions({ connection, said }: { connection: MatchConnection; said: Said[] }) {
  const t = useCommunityText();
  const menu = useDisclosure();
  const isMuted = useStored(reactionsMuted);
  const isTooFast = useIsTooFast(connection);
  const { seat, game } = connection.getState();
  const last = said.at(-1);

  return (
    <div ref={menu.ref}>
      <IconButton
        icon={isMuted ? MessageCircleOff : SmilePlus}
        variant="ghost"
        size="sm"
        label={t('reactions')}
        aria-expanded={menu.isOpen}
        onClick={menu.toggle}
      />
      {/* Not a modal, which would keep the Nope button out of reach. */}
      <div hidden={!menu.isOpen} className={styles.menu}>
        {seat !== null &&
          REACTIONS.map((reaction) => (
            <button
              key={reaction}
              type="button"
              className={styles.choice}
              onClick={() => {
                connection.react(reaction);
                menu.close();
              }}
            >
              <Sticker {...LOOKS[reaction]} />
              {t(`reaction.${reaction}`)}
            </button>
          ))}
        <Button
          size="sm"
          icon={MessageCircleOff}
          className={styles.mute}
          aria-pressed={isMuted}
          onClick={() => reactionsMuted.set(!isMuted)}
        >
          {t('reactions.mute')}
        </Button>
      </div>
      {isTooFast && (
        <div className={styles.note}>
          <Alert>{t('reactions.tooFast')}</Alert>
        </div>
      )}
      <span role="status" className="visually-hidden">
        {last &&
          t('reactions.said', {
            name: isolate(game?.seats[last.seat]?.name ?? ''),
            words: t(`reaction.${last.reaction}`),
          })}
      </span>
    </div>
  );
}
