import { LifeBuoy } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { lastingDialog } from '../../app/lasting-dialog.ts';
import { Button, Confirmation } from '../../ui/index.ts';
import { CodeDialog } from './CodeDialog.tsx';
import { useRecoveryText } from './messages.ts';

type MakeCodeProps = Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'children'> & { onMade(): void };

/** The button that makes a way back. It asks first if there is one, which another device may just have made. */
export function MakeCode({ onMade, ...button }: MakeCodeProps) {
  const t = useRecoveryText();
  const [isAsking, setAsking] = useState(false);
  const { run, busy, error } = useAction();

  function finish(): void {
    lastingDialog.set(null);
    onMade();
  }

  // The code is shown only once, and the next match may take this page away while it is being written down.
  const make = async () => lastingDialog.set(<CodeDialog issued={await client.accounts.makeCode()} onClose={finish} />);

  const start = async () => ((await client.accounts.recovery()) ? setAsking(true) : make());
  return (
    <>
      <Button {...button} icon={LifeBuoy} aria-disabled={busy} onClick={() => run(start)} />
      <Problem error={error} />
      {isAsking && (
        <Confirmation
          title={t('renew.ask')}
          confirm={t('renew')}
          onConfirm={() => run(make)}
          onClose={() => setAsking(false)}
        >
          {t('renew.warning')}
        </Confirmation>
      )}
    </>
  );
}
