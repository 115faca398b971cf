import { FlaskConical } from 'lucide-react';
import { memo, useMemo, useRef, useState } from 'react';
import { Preferences } from '../app/Preferences.tsx';
import { CurrentNote } from '../notes/CurrentNote.tsx';
import { NoteButton } from '../notes/NoteButton.tsx';
import { Table } from '../table/Table.tsx';
import { Button } from '../ui/index.ts';
import { Deck } from './controls/Deck.tsx';
import { Pace, Position } from './controls/Pace.tsx';
import { PerspectivePicker } from './controls/PerspectivePicker.tsx';
import { Tools } from './controls/Tools.tsx';
import { DamageNotice } from './DamageNotice.tsx';
import { Guest } from './Guest.tsx';
import { DisputeButton, OddsChart } from './guests.ts';
import { Heading } from './Heading.tsx';
import { useReplayText } from './messages/index.ts';
import { Panels } from './panels/Panels.tsx';
import { searchFor } from './position/address.ts';
import type { Branch } from './position/useBranch.ts';
import { useReplayKeys } from './position/useReplayKeys.ts';
import { useTransport } from './position/useTransport.ts';
import { useViewer } from './position/useViewer.ts';
import type { ReplayProps } from './props.ts';
import { seatOf } from './reel/perspective.ts';
import styles from './Screen.module.css';
import { MomentContext, SeekContext } from './slots.ts';
import { TopBar } from './TopBar.tsx';
import { useIsCompact } from './useIsCompact.ts';

// Writing a step into the address renders the page once more, which must not draw the table twice.
const SteadyTable = memo(Table);

const NO_FAULTS = [] as const;

/** The table as one perspective knew it at one step, and the ways to move through both. */
export function Screen(props: ReplayProps & { onBranch(branch: Branch, search: string): void }) {
  const { events, live, file, start, embedded = false, panel, actions, onBranch } = props;
  const t = useReplayText();
  const root = useRef<HTMLDivElement>(null);
  const compact = useIsCompact() || embedded;
  const viewer = useViewer({ events, seat: live?.seat, start });
  const transport = useTransport(viewer, live !== undefined);
  useReplayKeys(transport.controls, start && !embedded ? root : null);
  /** The open panel. With none chosen, a phone shows the table alone and a desktop its first panel. */
  const [tab, setTab] = useState(panel ? 'first' : null);

  const { seq, game, head, frames, perspective, perspectives, horizon, seek } = viewer;
  const moment = useMemo(() => ({ frames, seq, perspective, horizon }), [frames, seq, perspective, horizon]);
  const action = useMemo(() => viewer.shown.map(({ event }) => event), [viewer.shown]);
  const path = file ? '/open' : `/matches/${head.id}`;
  const analysable = !embedded && !live && head.seed !== null && head.status === 'finished' && viewer.damage === null;

  function branch(isRetry: boolean): void {
    transport.pause();
    onBranch({ seq, perspective, isRetry }, viewer.search);
  }

  const heading = <Heading head={head} live={live !== undefined} inPage={start !== undefined} />;
  const position = <Position viewer={viewer} />;
  const pace = <Pace stride={viewer.stride} speed={transport.speed} />;
  const tools = (
    <div className={styles.tools}>
      {analysable && !start && (
        <Button size="sm" icon={FlaskConical} onClick={() => branch(false)}>
          {t('what-if')}
        </Button>
      )}
      <Tools
        match={head.id}
        link={file ? null : `${path}?${searchFor(seq, live ? 'spectator' : perspective)}`}
        log={live || file?.damage ? null : events}
        onDialog={transport.pause}
      />
      <NoteButton onDialog={transport.pause} />
      {actions}
      <Guest>{!file && !start && <DisputeButton game={head} seq={seq} />}</Guest>
    </div>
  );
  const more = compact && (
    <div className={styles.more}>
      {tools}
      <div className={styles.pace}>
        {position}
        {pace}
        {!start && <Preferences />}
      </div>
      <Heading head={head} live={live !== undefined} inPage />
    </div>
  );

  return (
    <SeekContext value={seek}>
      <MomentContext value={moment}>
        <div
          ref={root}
          className={styles.screen}
          tabIndex={-1}
          data-compact={compact || undefined}
          data-sheet={(compact && tab !== null) || undefined}
          data-whole-screen={(compact && !start) || undefined}
          data-embedded={embedded || undefined}
        >
          {!embedded && <TopBar {...{ events, live, file, start, viewer, heading, compact }} />}
          <div className={styles.notice}>
            {live?.bar}
            <DamageNotice viewer={viewer} file={file} />
          </div>
          <div className={styles.stage}>
            <SteadyTable
              game={game}
              seat={seatOf(perspective)}
              events={viewer.stepped}
              action={action}
              speed={transport.playing ? transport.speed : 1}
            />
          </div>
          <Deck
            {...{ viewer, transport }}
            growing={live !== undefined}
            faults={NO_FAULTS}
            chart={
              analysable && (
                <Guest quiet>
                  <OddsChart log={events} {...{ perspective, horizon }} />
                </Guest>
              )
            }
            remarks={<CurrentNote />}
            before={!compact && position}
            after={!compact && pace}
          />
          {!embedded && (
            <div className={styles.side}>
              {!compact && <PerspectivePicker {...{ head, perspective, perspectives }} onChange={viewer.look} />}
              <Panels
                {...{ viewer, path, tab, more }}
                onTab={setTab}
                first={panel}
                analysed={analysable ? events : null}
              />
              {!compact && tools}
            </div>
          )}
        </div>
      </MomentContext>
    </SeekContext>
  );
}
