import type { ChatMessage, Room } from '@ninelives/events';
import { Flag, Trash2, VolumeX } from 'lucide-react';
import { useState } from 'react';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { useIsModerator } from '../../attention/AttentionProvider.tsx';
import { ActButton } from '../../moderation/ActButton.tsx';
import { Button, Dialog } from '../../ui/index.ts';
import { useRoomText } from '../messages/index.ts';
import { isHostOf } from '../useRoom.ts';
import styles from './chat.module.css';
import { Said } from './Said.tsx';

export function MessageDialog({ room, message, onClose }: { room: Room; message: ChatMessage; onClose(): void }) {
  const t = useRoomText();
  const { run, error } = useAction();
  const [isReported, setReported] = useState(false);
  const isModerator = useIsModerator();
  const isMine = message.player === room.you.player;

  const report = () => client.rooms.report(room.id, message.id).then(() => setReported(true));
  const mute = () => client.rooms.send(room.id, { type: 'mute', player: message.player, muted: true }).then(onClose);
  const erase = () => client.rooms.erase(room.id, message.id).then(onClose);

  return (
    <Dialog title={t('chat.options')} onClose={onClose}>
      <p className={styles.message}>
        <span>
          <Said message={message} />
        </span>
      </p>
      {!isMine && (
        <>
          <Button icon={VolumeX} onClick={() => run(mute)}>
            {t('member.mute')}
          </Button>
          {isReported ? (
            <p role="status">{t('chat.reported')}</p>
          ) : (
            <Button icon={Flag} onClick={() => run(report)}>
              {t('chat.report')}
            </Button>
          )}
        </>
      )}
      {(isMine || isHostOf(room)) && (
        <Button variant="danger" icon={Trash2} onClick={() => run(erase)}>
          {t('chat.erase')}
        </Button>
      )}
      {isModerator && !isMine && (
        <ActButton
          act={{ type: 'remove-message', room: room.id, message: message.id }}
          subject={message.text}
          onDone={onClose}
        />
      )}
      <Problem error={error} />
    </Dialog>
  );
}
