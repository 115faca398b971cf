import type { MatchConnection, MatchState } from '@ninelives/client';
import { type Game, hasEnded, seatAt } from '@ninelives/engine';
import { Bot, Pause, Radio, Trophy, WifiOff } from 'lucide-react';
import { Countdown } from '../../play/dock/Countdown.tsx';
import { useCalls } from '../../play/live/calls.ts';
import { isAsked, useAskingNobodyIfPaused } from '../../table/asked.ts';
import { shortNameAt } from '../../table/names.ts';
import { useHeadline } from '../../table/useHeadline.ts';
import { Button } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import styles from './LiveBar.module.css';

interface LiveBarProps {
  connection: MatchConnection;
  state: MatchState;
  game: Game;
  onReturn(): void;
}

/** The first of these that holds is what the bar shows. */
function moodOf({ connection, seat, circumstances }: MatchState, game: Game) {
  if (hasEnded(game)) return 'ended';
  if (connection !== 'open') return 'lost';
  if (circumstances.paused) return 'paused';
  if (seat === null) return 'calm';
  if (seatAt(game, seat).away) return 'away';
  return isAsked(game, seat) ? 'called' : 'calm';
}

const ICONS = { ended: Trophy, lost: WifiOff, paused: Pause, away: Bot, called: Radio, calm: Radio };

/** What is going on at the live table while its match is rewound: what is asked, of whom, and how long is left. */
export function LiveBar({ connection, state, game: played, onReturn }: LiveBarProps) {
  const t = useReplayText();
  const isPaused = state.circumstances.paused !== null;
  const game = useAskingNobodyIfPaused(played, isPaused);
  const headline = useHeadline(game, state.seat, shortNameAt);
  // The sounds of other moves would not belong to the table that is on screen.
  const ending = state.latest.filter(({ type }) => type === 'won');
  useCalls(game, state.seat, ending);
  const mood = moodOf(state, game);

  function takeSeatBack(): void {
    connection.back();
    onReturn();
  }

  return (
    <section className={styles.bar} aria-label={t('live-now')} data-mood={mood}>
      {game.prompt && !isPaused && (
        <Countdown game={game} prompt={game.prompt} isMine={mood === 'called'} now={connection.now} />
      )}
      <p role="status">{mood === 'lost' || mood === 'paused' || mood === 'away' ? t(`live-${mood}`) : headline}</p>
      <Button
        variant={mood === 'called' ? 'primary' : 'plain'}
        size="sm"
        icon={ICONS[mood]}
        onClick={mood === 'away' ? takeSeatBack : onReturn}
      >
        {t(mood === 'away' ? 'live-come-back' : mood === 'ended' ? 'return-to-result' : 'return')}
      </Button>
    </section>
  );
}
