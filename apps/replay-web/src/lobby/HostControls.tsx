import type { View } from '@ninelives/events';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Button, Confirmation } from '../ui/index.ts';
import { useLobbyText } from './messages.ts';
import { Starting } from './Starting.tsx';

export function HostControls({ view }: { view: View }) {
  const t = useLobbyText();
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction();

  async function closeTable(): Promise<void> {
    await client.cancel(view.id);
    navigate('/');
  }

  return (
    <>
      <Starting view={view} />
      <Button variant="ghost" onClick={() => setAsking(true)}>
        {t('close')}
      </Button>
      <Problem error={error} />
      {isAsking && (
        <Confirmation
          title={t('close.ask')}
          confirm={t('close')}
          onConfirm={() => run(closeTable)}
          onClose={() => setAsking(false)}
        >
          {t('close.warning')}
        </Confirmation>
      )}
    </>
  );
}
