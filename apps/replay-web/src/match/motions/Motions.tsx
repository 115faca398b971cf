import { type Game, isRated } from '@ninelives/engine';
import { type Circumstances, MOTIONS, type Motion, type View } from '@ninelives/events';
import { FastForward, Flag, Pause, Play } from 'lucide-react';
import { useEffect, useReducer, useState } from 'react';
import { useAccount } from '../../account/account.ts';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { namesIn } from '../../i18n/names.ts';
import { Button, Confirmation, Dialog, IconButton, once } from '../../ui/index.ts';
import { Notice } from '../Notice.tsx';
import styles from './Motions.module.css';
import { useMotionText } from './messages.ts';

export interface MotionProps {
  view: View;
  game: Game | null;
  circumstances: Circumstances;
  /** The server's time, on which votes lapse. */
  now(): number;
  /** For a screen that everyone looks at and nobody touches. */
  isShowOnly?: boolean;
}

/** The viewer's say in pausing or ending the match. A room's host has one even without a seat. */
function useSay({ view, game, circumstances, isShowOnly }: MotionProps) {
  const player = useAccount()?.id;
  const { run, error } = useAction();
  const isHost = player !== undefined && player === (circumstances.host ?? view.host);
  const isAlone = view.seat !== null && view.seats.filter((seat) => seat.player !== null).length === 1;
  const hasSay = !isShowOnly && view.status === 'playing' && !circumstances.cutShort && (isHost || view.seat !== null);
  return {
    player,
    hasSay,
    maySkip: hasSay && view.seats.every((seat) => !seat.alive || seat.player === null),
    endNeedsMajority: game !== null && isRated(game, circumstances),
    decides: isHost || isAlone,
    vote: (motion: Motion, inFavour = true) => run(() => client.vote(view.id, motion, inFavour)),
    error,
  };
}

export function MotionButton(props: MotionProps) {
  const t = useMotionText();
  const { hasSay, maySkip, endNeedsMajority, decides, vote, error } = useSay(props);
  const [open, setOpen] = useState<'menu' | 'end' | null>(null);
  if (!hasSay) return null;

  function choose(motion: Motion): void {
    setOpen(null);
    vote(motion);
  }

  const [toggle, toggleIcon] = props.circumstances.paused ? (['resume', Play] as const) : (['pause', Pause] as const);
  const choices = (
    <>
      {(props.view.seat !== null || !endNeedsMajority) && !props.circumstances.tournament && (
        <Button icon={Flag} onClick={() => setOpen('end')}>
          {t('do.end')}
        </Button>
      )}
      {maySkip && (
        <Button icon={FastForward} onClick={() => choose('skip')}>
          {t('do.skip')}
        </Button>
      )}
      <Button variant="primary" icon={toggleIcon} onClick={() => choose(toggle)}>
        {t(`do.${toggle}`)}
      </Button>
    </>
  );
  return (
    <>
      <IconButton icon={Pause} variant="ghost" size="sm" label={t('menu')} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title={t('menu')} actions={choices} onClose={() => setOpen(null)}>
          <p>{t(`menu.${decides ? 'decides' : 'asks'}${endNeedsMajority ? '.rated' : ''}`)}</p>
        </Dialog>
      )}
      {open === 'end' && (
        <Confirmation
          title={t('end.ask')}
          confirm={t('do.end')}
          onConfirm={() => vote('end')}
          onClose={() => setOpen(null)}
        >
          {t('end.text')} {endNeedsMajority && t('end.rated')}
        </Confirmation>
      )}
      <FailedVote error={error} title={t('menu')} />
    </>
  );
}

/** The bar has no room for a sentence. */
function FailedVote({ error, title }: { error: unknown; title: string }) {
  const [seen, setSeen] = useState<unknown>();
  if (!error || error === seen) return null;
  return (
    <Dialog title={title} onClose={() => setSeen(error)}>
      <Problem error={error} />
    </Dialog>
  );
}

function useStandingVotes({ circumstances, now }: MotionProps) {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const votes = circumstances.votes.filter(({ until }) => until > now());
  const firstLapse = Math.min(...votes.map(({ until }) => until));
  useEffect(() => {
    if (!Number.isFinite(firstLapse)) return;
    // A timer cannot wait for longer than about 24 days.
    const timer = setTimeout(refresh, Math.min(firstLapse - now() + 50, 2 ** 30));
    return () => clearTimeout(timer);
  }, [firstLapse, now]);
  return votes;
}

/** Says at the table that it is paused, who asks for what, and that the rest can be skipped. */
export function MotionNotices(props: MotionProps) {
  const t = useMotionText();
  const { view, circumstances, isShowOnly } = props;
  const { player, hasSay, maySkip, vote, error } = useSay(props);
  const votes = useStandingVotes(props);
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  if (view.status !== 'playing' || circumstances.cutShort) return null;
  const dismissing = (notice: string) => (isShowOnly ? undefined : () => setDismissed([...dismissed, notice]));

  // A ballot that was dismissed comes back with its next vote.
  const ballots = MOTIONS.flatMap((motion) => {
    const cast = votes.filter((other) => other.motion === motion);
    const last = cast.at(-1);
    const id = `${motion} ${last?.at}`;
    return last && !dismissed.includes(id) ? { id, motion, cast, needed: last.needed } : [];
  });
  const hasBallot = (motion: Motion) => ballots.some((shown) => shown.motion === motion);

  function ballot({ id, motion, cast, needed }: (typeof ballots)[number]) {
    const names = view.seats
      .filter((seat) => cast.some((other) => other.player === seat.player))
      .map(({ name }) => name);
    const hasVoted = cast.some((other) => other.player === player);
    const action = hasSay && (
      <Button size="sm" onClick={once(() => vote(motion, !hasVoted))}>
        {t(hasVoted ? 'withdraw' : 'agree')}
      </Button>
    );
    return (
      <Notice key={motion} action={action} onDismiss={dismissing(id)}>
        {t(`asks.${motion}`, { names: namesIn(t.language, names) })} ({t('tally', { votes: cast.length, needed })})
      </Notice>
    );
  }

  const skip = (
    <Button size="sm" onClick={once(() => vote('skip'))}>
      {t('do.skip')}
    </Button>
  );
  return (
    <div role="status" className={styles.notices}>
      <Problem error={error} />
      {maySkip && !hasBallot('skip') && !dismissed.includes('only bots') && (
        <Notice action={skip} onDismiss={dismissing('only bots')}>
          {t('onlyBots')}
        </Notice>
      )}
      {ballots.map(ballot)}
      {circumstances.paused && (
        <div className={styles.paused}>
          <span className={styles.greyed} />
          <Pause />
          <div>
            <h2>{t('paused')}</h2>
            <p>{t('paused.text')}</p>
          </div>
          {hasSay && !hasBallot('resume') && (
            <Button variant="primary" size="sm" icon={Play} onClick={once(() => vote('resume'))}>
              {t('do.resume')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
