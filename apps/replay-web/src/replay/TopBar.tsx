import { use } from 'react';
import { Link } from 'wouter';
import { LazyPart } from '../ui/index.ts';
import { MatchIsVoid } from '../void/no-result.ts';
import { NoResultBadge } from '../void/VoidMark.tsx';
import { PerspectiveMenu } from './controls/PerspectivePicker.tsx';
import { Heading } from './Heading.tsx';
import { VerifiedBadge } from './lazy-parts.ts';
import { useReplayText } from './messages/index.ts';
import type { Playhead } from './position/usePlayhead.ts';
import type { ReplayProps } from './props.ts';
import styles from './Screen.module.css';

type TopBarProps = Pick<ReplayProps, 'events' | 'live' | 'file' | 'start'> & {
  playhead: Playhead;
  compact: boolean;
};

/** The heading and the verdict. On a phone, where it replaces the site's header, the way home and the perspective too. */
export function TopBar({ events, live, file, start, playhead, compact }: TopBarProps) {
  const t = useReplayText();
  // On a void match, "Verified" would seem to confirm the result. A dispute's page needs the check all the same.
  const showsCheck = !use(MatchIsVoid) || start !== undefined;
  const { head, perspective, perspectives, look, seek } = playhead;
  const heading = <Heading head={head} live={live !== undefined} inPage={start !== undefined} />;
  return (
    <div className={styles.top}>
      {compact ? <div className="visually-hidden">{heading}</div> : heading}
      {compact && !start && (
        <Link href="/" className={styles.home}>
          <img src="/favicon.svg" alt={t('home')} />
        </Link>
      )}
      {compact && <PerspectiveMenu {...{ head, perspective, perspectives }} onChange={look} />}
      {!live && (
        <div className={styles.verdict}>
          {!start && <NoResultBadge />}
          <LazyPart>{showsCheck && <VerifiedBadge log={events} damage={file?.damage} onSeek={seek} />}</LazyPart>
        </div>
      )}
    </div>
  );
}
