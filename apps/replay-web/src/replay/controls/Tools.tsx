import { type MatchEvent, toJsonLines } from '@ninelives/events';
import { CircleHelp, Download, Share2 } from 'lucide-react';
import { use, useState } from 'react';
import { SealedLog } from '../../audit/check/sealed-log.ts';
import { EmbedCode } from '../../embed/EmbedCode.tsx';
import { download } from '../../sharing/download.ts';
import { ShareLink } from '../../sharing/ShareLink.tsx';
import { Dialog, IconButton } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import { Help } from './Help.tsx';

interface ToolsProps {
  match: string;
  /** The address of this moment, or null for a file, which no address leads to. */
  link: string | null;
  /** Null where there is no whole log to give. */
  log: readonly MatchEvent[] | null;
  onDialog(): void;
}

export function Tools({ match, link, log, onDialog }: ToolsProps) {
  const t = useReplayText();
  const [dialog, setDialog] = useState<'share' | 'help' | null>(null);
  const sealed = use(SealedLog);
  const close = () => setDialog(null);
  const opener = (which: typeof dialog) => () => {
    onDialog();
    setDialog(which);
  };

  return (
    <>
      {link && <IconButton icon={Share2} label={t('share')} size="sm" onClick={opener('share')} />}
      {log && (
        <IconButton
          icon={Download}
          label={t('download')}
          size="sm"
          onClick={() => download(`${match}.jsonl`, 'application/jsonl', toJsonLines(sealed ?? log))}
        />
      )}
      <IconButton icon={CircleHelp} label={t('help')} size="sm" onClick={opener('help')} />
      {dialog === 'help' && <Help onClose={close} />}
      {dialog === 'share' && link && (
        <Dialog title={t('share')} onClose={close}>
          <ShareLink path={link} label={t('share')} />
          {log && <EmbedCode link={link} />}
        </Dialog>
      )}
    </>
  );
}
