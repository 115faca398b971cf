import { isAlive } from '@ninelives/engine';
import { useMemo, useRef, useState, useSyncExternalStore } from 'react';
import { DecisionsContext } from '../analysis/grades/Grades.tsx';
import { StudyButton } from '../analysis/grades/StudyButton.tsx';
import { useStudy } from '../analysis/useStudy.ts';
import { Deck } from './controls/Deck.tsx';
import { Pace, Position } from './controls/Pace.tsx';
import { PerspectivePicker } from './controls/PerspectivePicker.tsx';
import { DamageNotice } from './DamageNotice.tsx';
import { AnalysisPanel } from './lazy-parts.ts';
import { Panels } from './panels/Panels.tsx';
import { asksForReview } from './position/address.ts';
import type { Branch } from './position/useBranch.ts';
import { usePlayhead } from './position/usePlayhead.ts';
import { useReplayKeys } from './position/useReplayKeys.ts';
import { useTransport } from './position/useTransport.ts';
import type { ReplayProps } from './props.ts';
import type { Perspective } from './reel/perspective.ts';
import styles from './Screen.module.css';
import { Stage } from './Stage.tsx';
import { MomentContext, SeekContext } from './slots.ts';
import { PhoneToolbox, Toolbox } from './Toolbox.tsx';
import { TopBar } from './TopBar.tsx';

/** Too narrow for a column beside the table, or too low for the controls under it. */
const COMPACT = '(width < 58rem) or (height < 34rem)';

function subscribe(listener: () => void): () => void {
  const query = matchMedia(COMPACT);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Whether the replay takes its phone form: one screen, with the panels in a sheet. */
const useIsCompact = (): boolean => useSyncExternalStore(subscribe, () => matchMedia(COMPACT).matches);

/** The table as one perspective knew it at one step, and the ways to move through both. */
export function Screen({ onBranch, ...replay }: ReplayProps & { onBranch(branch: Branch, search: string): void }) {
  const { events, live, file, start, embedded = false, panel } = replay;
  const root = useRef<HTMLDivElement>(null);
  const compact = useIsCompact() || embedded;
  const playhead = usePlayhead({ events, seat: live?.seat, start });
  const transport = useTransport(playhead, live !== undefined);
  useReplayKeys(transport.controls, start && !embedded ? root : null);
  /** The open panel. With none chosen, a phone shows the table alone and a desktop its first panel. */
  const [tab, setTab] = useState(() => (asksForReview(location.search) ? 'analysis' : panel ? 'first' : null));

  const { seq, game, head, frames, perspective, perspectives, horizon } = playhead;
  const moment = useMemo(() => ({ frames, seq, perspective, horizon }), [frames, seq, perspective, horizon]);
  const isWhole = !embedded && !live && head.seed !== null && head.status === 'finished' && playhead.damage === null;
  const analysed = isWhole ? events : null;
  const study = useStudy(analysed, playhead, tab === 'analysis');

  function openTab(id: string | null): void {
    // A player knows how their own match went, and has come for its summary.
    if (id === 'analysis' && perspective === playhead.ownSeat) playhead.reveal();
    setTab(id);
  }

  const branchTo = (eyes: Perspective, isRetry: boolean) => () => {
    transport.pause();
    onBranch({ seq, perspective: eyes, isRetry }, playhead.search);
  };
  const onWhatIf = analysed && !start ? branchTo(perspective, false) : null;
  const isPlayable = study.seat !== null && game.status === 'playing' && isAlive(game, study.seat);
  const onRetry = onWhatIf && isPlayable ? branchTo(study.seat ?? perspective, true) : null;
  const toolbox = { replay, playhead, transport, onWhatIf };

  const flanks = compact
    ? {
        before: study.isUnderWay && <StudyButton kind="retry" brief onClick={onRetry} />,
        after: study.isUnderWay && <StudyButton kind="nextFault" brief onClick={study.toNextFault} />,
      }
    : { before: <Position playhead={playhead} />, after: <Pace stride={playhead.stride} speed={transport.speed} /> };

  return (
    <SeekContext value={playhead.seek}>
      <MomentContext value={moment}>
        <DecisionsContext value={study.decisions}>
          <div
            ref={root}
            className={styles.screen}
            tabIndex={-1}
            data-compact={compact || undefined}
            data-sheet={(compact && !embedded && tab !== null) || undefined}
            data-whole-screen={(compact && !start) || undefined}
            data-embedded={embedded || undefined}
          >
            {!embedded && <TopBar {...{ events, live, file, start, playhead, compact }} />}
            <div className={styles.notice}>
              {live?.bar}
              <DamageNotice playhead={playhead} file={file} />
            </div>
            <Stage playhead={playhead} study={study} speed={transport.playing ? transport.speed : 1} />
            <Deck {...{ playhead, transport, analysed, ...flanks }} growing={live !== undefined} faults={study.marks} />
            {!embedded && (
              <div className={styles.side}>
                {!compact && <PerspectivePicker {...{ head, perspective, perspectives }} onChange={playhead.look} />}
                <Panels
                  playhead={playhead}
                  path={file ? '/open' : `/matches/${head.id}`}
                  tab={tab}
                  onTab={openTab}
                  first={panel}
                  analysis={analysed && <AnalysisPanel log={analysed} {...{ playhead, study, onRetry }} />}
                  more={compact && <PhoneToolbox {...toolbox} />}
                />
                {!compact && <Toolbox {...toolbox} />}
              </div>
            )}
          </div>
        </DecisionsContext>
      </MomentContext>
    </SeekContext>
  );
}
