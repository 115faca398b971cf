import { FlaskConical } from 'lucide-react';
import { Preferences } from '../app/Preferences.tsx';
import { NoteButton } from '../notes/NoteButton.tsx';
import { Button, LazyPart } from '../ui/index.ts';
import { Pace, Position } from './controls/Pace.tsx';
import { Tools } from './controls/Tools.tsx';
import { Heading } from './Heading.tsx';
import { DisputeButton } from './lazy-parts.ts';
import { useReplayText } from './messages/index.ts';
import { searchFor } from './position/address.ts';
import type { Playhead } from './position/usePlayhead.ts';
import type { Transport } from './position/useTransport.ts';
import type { ReplayProps } from './props.ts';
import styles from './Screen.module.css';

interface ToolboxProps {
  replay: ReplayProps;
  playhead: Playhead;
  transport: Transport;
  /** Null where the match cannot be played on from. */
  onWhatIf: (() => void) | null;
}

/** What can be done with the moment that is shown. */
export function Toolbox({
  replay: { events, live, file, start, actions },
  playhead,
  transport,
  onWhatIf,
}: ToolboxProps) {
  const t = useReplayText();
  const { seq, head, search } = playhead;
  return (
    <div className={styles.tools}>
      {onWhatIf && (
        <Button size="sm" icon={FlaskConical} onClick={onWhatIf}>
          {t('what-if')}
        </Button>
      )}
      <Tools
        match={head.id}
        link={file ? null : `/matches/${head.id}?${live ? searchFor(seq, 'spectator') : search}`}
        log={live || file?.damage ? null : events}
        onDialog={transport.pause}
      />
      <NoteButton onDialog={transport.pause} />
      {actions}
      <LazyPart>{!file && !start && <DisputeButton game={head} seq={seq} />}</LazyPart>
    </div>
  );
}

/** The toolbox with all else that has no room on a phone's one screen. */
export function PhoneToolbox(props: ToolboxProps) {
  const { replay, playhead, transport } = props;
  return (
    <div className={styles.more}>
      <Toolbox {...props} />
      <div className={styles.pace}>
        <Position playhead={playhead} />
        <Pace stride={playhead.stride} speed={transport.speed} />
        {!replay.start && <Preferences />}
      </div>
      <Heading head={playhead.head} live={replay.live !== undefined} inPage />
    </div>
  );
}
