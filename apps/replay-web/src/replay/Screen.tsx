import { FlaskConical, Radio } from 'lucide-react';
import { type MouseEvent, memo, useRef } from 'react';
import { Table } from '../table/Table.tsx';
import { Button } from '../ui/index.ts';
import { Deck } from './controls/Deck.tsx';
import { PerspectivePicker } from './controls/PerspectivePicker.tsx';
import { Tools } from './controls/Tools.tsx';
import { DamageNotice } from './DamageNotice.tsx';
import { Guest } from './Guest.tsx';
import { DisputeButton, OddsChart, VerifiedBadge } from './guests.ts';
import { Heading } from './Heading.tsx';
import { useReplayText } from './messages/index.ts';
import { Panels } from './panels/Panels.tsx';
import { searchFor } from './position/address.ts';
import { useReplayKeys } from './position/useReplayKeys.ts';
import { useTransport } from './position/useTransport.ts';
import { useViewer } from './position/useViewer.ts';
import type { ReplayProps } from './props.ts';
import { type Perspective, seatOf } from './reel/perspective.ts';
import styles from './Screen.module.css';
import { SeekContext } from './slots.ts';

// Writing a step into the address renders the page once more, which must not draw the table twice.
const SteadyTable = memo(Table);

/** The moment from which to play on, and the button to come back to. */
export interface Branch {
  seq: number;
  perspective: Perspective;
  opener: HTMLElement;
}

/** The table as one perspective knew it at one step, and the ways to move through both. */
export function Screen(props: ReplayProps & { onBranch(branch: Branch): void }) {
  const { events, live, file, start, panel, actions, onBranch } = props;
  const t = useReplayText();
  const root = useRef<HTMLDivElement>(null);
  const viewer = useViewer({ events, seat: live?.seat, start });
  const transport = useTransport(viewer, live !== undefined);
  useReplayKeys(transport.controls, start ? root : null);

  const { seq, game, head, perspective, seek } = viewer;
  const path = file ? '/open' : `/matches/${head.id}`;
  const called = head.prompt?.seats.some((seat) => seat === live?.seat) ?? false;
  const analysable = head.seed !== null && head.status === 'finished' && viewer.damage === null;
  const chart = analysable && (
    <Guest quiet>
      <OddsChart log={events} perspective={perspective} />
    </Guest>
  );

  function branch({ currentTarget }: MouseEvent<HTMLElement>): void {
    transport.pause();
    onBranch({ seq, perspective, opener: currentTarget });
  }

  return (
    <SeekContext value={seek}>
      <div ref={root} className={styles.screen} tabIndex={-1}>
        <div className={styles.heading}>
          <Heading head={head} live={live !== undefined} embedded={start !== undefined} called={called} />
          <div className={styles.aside}>
            {live ? (
              <Button variant={called ? 'primary' : 'sun'} size="sm" icon={Radio} onClick={live.onReturn}>
                {t(called ? 'return-to-move' : 'return')}
              </Button>
            ) : (
              <Guest>
                <VerifiedBadge log={events} damage={file?.damage} onSeek={seek} />
              </Guest>
            )}
          </div>
          <DamageNotice viewer={viewer} file={file} />
        </div>
        <div className={styles.stage}>
          <SteadyTable
            game={game}
            seat={seatOf(perspective)}
            events={viewer.stepped}
            speed={transport.playing ? transport.speed : 1}
          />
        </div>
        <Deck viewer={viewer} transport={transport} growing={live !== undefined} chart={chart} />
        <div className={styles.side}>
          <PerspectivePicker
            head={head}
            perspective={perspective}
            perspectives={viewer.perspectives}
            onChange={viewer.look}
          />
          <Panels viewer={viewer} path={path} first={panel} analysed={analysable ? events : null} />
          <div className={styles.tools}>
            {analysable && !start && (
              <Button size="sm" icon={FlaskConical} onClick={branch}>
                {t('what-if')}
              </Button>
            )}
            <Tools
              match={head.id}
              link={file ? null : `${path}?${searchFor(seq, live ? 'spectator' : perspective)}`}
              log={live || file?.damage ? null : events}
              onDialog={transport.pause}
            />
            {actions}
            <Guest>{!file && !start && <DisputeButton game={head} seq={seq} />}</Guest>
          </div>
        </div>
      </div>
    </SeekContext>
  );
}
