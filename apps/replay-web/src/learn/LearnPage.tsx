import { hasEnded, seatAt } from '@ninelives/engine';
import type { Move } from '@ninelives/events';
import { Play, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useAccount } from '../account/account.ts';
import { PlayTable } from '../play/PlayTable.tsx';
import { MayPassAhead } from '../play/passing.ts';
import { Button, LinkButton, useTitle } from '../ui/index.ts';
import { Coach } from './Coach.tsx';
import { afterLearner, afterTutor, awaitsTutor, begin } from './guided-match.ts';
import styles from './Learn.module.css';
import { LEARNER, LESSONS, TUTOR } from './lessons.ts';
import { useLearnText } from './messages.ts';

/** Long enough to read what has just happened. */
const TUTOR_PAUSE_MS = 1600;

/** A first match that needs no name and no server, with a coach above the table. */
export default function LearnPage() {
  const t = useLearnText();
  const name = useAccount()?.name ?? t('learner');
  const [match, setMatch] = useState(() => begin(name));
  const [attempt, setAttempt] = useState(0);
  useTitle(t('title'));

  useEffect(() => {
    const timer = awaitsTutor(match) ? setTimeout(() => setMatch(afterTutor), TUTOR_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [match]);

  function onMove(move: Move): null {
    setMatch((now) => afterLearner(now, move));
    return null;
  }

  function restart(): void {
    setMatch(begin(name));
    setAttempt(attempt + 1);
  }

  const { game, log, learned, hasStrayed } = match;
  const lesson = awaitsTutor(match) ? undefined : LESSONS[learned];
  const topic = hasEnded(game) ? 'done' : (lesson?.id ?? (learned < LESSONS.length ? 'watch' : 'free'));
  const ending = (
    <>
      <LinkButton href="/" variant="primary" icon={Play}>
        {t('play')}
      </LinkButton>
      <Button icon={RotateCcw} onClick={restart}>
        {t('again')}
      </Button>
    </>
  );

  return (
    <div className={styles.screen} data-whole-screen>
      <MayPassAhead value={false}>
        <PlayTable
          key={attempt}
          {...{ game, log, onMove, ending }}
          seat={LEARNER}
          events={log}
          suggestion={lesson?.move}
          tools={<Coach {...{ topic, learned, hasStrayed }} tutor={seatAt(game, TUTOR).name} />}
        />
      </MayPassAhead>
    </div>
  );
}
