import type { Viewer as Seat } from '@ninelives/engine';
import type { LogFile, MatchEvent } from '@ninelives/events';
import { Radio } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Table } from '../table/Table.tsx';
import { Button } from '../ui/index.ts';
import { Deck } from './controls/Deck.tsx';
import { PerspectivePicker } from './controls/PerspectivePicker.tsx';
import { Tools } from './controls/Tools.tsx';
import { DamageNotice } from './DamageNotice.tsx';
import { Guest } from './Guest.tsx';
import { DisputeButton, VerifiedBadge } from './guests.ts';
import { Heading } from './Heading.tsx';
import { useReplayText } from './messages/index.ts';
import { Inspector } from './panels/Inspector.tsx';
import { Story } from './panels/Story.tsx';
import { type Tab, Tabs } from './panels/Tabs.tsx';
import { type Moment, searchFor } from './position/address.ts';
import { useKeys } from './position/useKeys.ts';
import { useTransport } from './position/useTransport.ts';
import { useViewer } from './position/useViewer.ts';
import styles from './Replay.module.css';
import { seatOf } from './reel/perspective.ts';
import { SeekContext } from './slots.ts';

export interface ReplayProps {
  /** From `created` on: a whole log, or what one viewer has been sent of a live match so far. */
  events: readonly MatchEvent[];
  live?: { seat: Seat; onReturn(): void };
  /** What else is known of a log that came from disk. */
  file?: LogFile;
  /** Where to open a viewer inside another page. It then leaves that page its address, its title and its keys. */
  start?: Moment;
  /** One more tab beside the table, which comes first. */
  panel?: { label: string; content: ReactNode };
  actions?: ReactNode;
}

/** The replay viewer: the table as one perspective knew it at one step, and the ways to move through both. */
export function Replay({ events, live, file, start, panel, actions }: ReplayProps) {
  const t = useReplayText();
  const root = useRef<HTMLDivElement>(null);
  const viewer = useViewer({ events, seat: live?.seat, start });
  const transport = useTransport(viewer, live !== undefined);
  useKeys(transport.controls, start ? root : null);

  const { seq, game, head, perspective, seek } = viewer;
  const path = file ? '/open' : `/matches/${head.id}`;
  const called = head.prompt?.seats.some((seat) => seat === live?.seat) ?? false;
  const tabs: Tab[] = [
    ...(panel ? [{ id: 'panel', ...panel, keep: true }] : []),
    { id: 'story', label: t('story'), content: <Story viewer={viewer} path={path} /> },
    {
      id: 'inspector',
      label: t('inspector'),
      content: <Inspector shown={viewer.shown} redacted={perspective !== 'all'} />,
    },
  ];

  return (
    <SeekContext value={seek}>
      <div ref={root} className={styles.replay} tabIndex={-1} data-embedded={start ? true : undefined}>
        <div className={styles.heading}>
          <Heading head={head} live={live !== undefined} embedded={start !== undefined} called={called} />
          {!live && (
            <Guest>
              <VerifiedBadge log={events} damage={file?.damage} onSeek={seek} />
            </Guest>
          )}
          <DamageNotice viewer={viewer} file={file} />
          {live && (
            <Button variant={called ? 'primary' : 'sun'} icon={Radio} className={styles.return} onClick={live.onReturn}>
              {called && t('your-move')} {t('return')}
            </Button>
          )}
        </div>
        <div className={styles.stage}>
          <Table
            game={game}
            seat={seatOf(perspective)}
            events={viewer.stepped}
            speed={transport.playing ? transport.speed : 1}
          />
        </div>
        <Deck viewer={viewer} transport={transport} growing={live !== undefined} chart={null} />
        <div className={styles.side}>
          {viewer.perspectives.length > 1 && (
            <PerspectivePicker
              head={head}
              perspective={perspective}
              perspectives={viewer.perspectives}
              onChange={(eyes) => seek(seq, eyes)}
            />
          )}
          <Tabs label={t('panels')} tabs={tabs} />
          <div className={styles.tools}>
            {actions}
            <Guest>{!file && !start && <DisputeButton game={head} seq={seq} />}</Guest>
            <Tools
              match={head.id}
              link={file ? null : `${path}?${searchFor(seq, live ? 'spectator' : perspective)}`}
              log={live || file?.damage ? null : events}
              onDialog={transport.pause}
            />
          </div>
        </div>
      </div>
    </SeekContext>
  );
}
