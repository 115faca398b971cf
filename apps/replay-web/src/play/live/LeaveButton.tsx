import { Coffee } from 'lucide-react';
import { useState } from 'react';
import { Confirmation, IconButton } from '../../ui/index.ts';
import { usePlayText } from '../messages/index.ts';

/** Hands the seat to a bot. It asks first, since the bot's moves stand. */
export function LeaveButton({ onLeave }: { onLeave(): void }) {
  const t = usePlayText();
  const [isAsking, setAsking] = useState(false);

  return (
    <>
      <IconButton
        variant="ghost"
        size="sm"
        icon={Coffee}
        label={t('leave')}
        aria-haspopup="dialog"
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <Confirmation
          title={t('leaveTitle')}
          confirm={t('leaveConfirm')}
          onConfirm={onLeave}
          onClose={() => setAsking(false)}
        >
          {t('leaveWarning')}
        </Confirmation>
      )}
    </>
  );
}
