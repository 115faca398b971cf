import type { ServerStatus } from '@ninelives/events';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { Badge, Button } from '../ui/index.ts';
import type { AdminProps } from './admin-token.ts';
import styles from './desk.module.css';
import { useDeskText } from './messages/index.ts';

interface SwitchProps extends AdminProps {
  name: 'matchesStopped' | 'inviteOnly';
  status: ServerStatus;
}

/** Shows whether a setting is on, with a button that flips it. */
export function Switch({ token, onChange, name, status }: SwitchProps) {
  const t = useDeskText();
  const { run, busy, error } = useAction();
  const isOn = status[name];
  const state = isOn ? 'on' : 'off';
  const flip = () => run(() => client.desk.change(token, { [name]: !isOn }).then(onChange));

  return (
    <div className={styles.switch}>
      <Badge fill={isOn ? 'sun' : 'mint'}>{t(`${name}.${state}`)}</Badge>
      <p>{t(`${name}.hint`)}</p>
      <Button variant={isOn ? 'mint' : 'plain'} aria-disabled={busy} onClick={flip}>
        {t(`${name}.${state}.flip`)}
      </Button>
      <Problem error={error} />
    </div>
  );
}
