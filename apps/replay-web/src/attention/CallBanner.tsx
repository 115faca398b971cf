import type { Act, Attention } from '@ninelives/events';
import { BellRing, Gavel, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { namesIn } from '../i18n/names.ts';
import { useModerationText } from '../moderation/messages/index.ts';
import { SanctionNotice, termOf } from '../moderation/SanctionNotice.tsx';
import { playSound, useSoundAwake } from '../play/live/sounds.ts';
import { useStored } from '../storage/stored.ts';
import { IconButton, LinkButton, Name, useTitleAlert } from '../ui/index.ts';
import styles from './attention.module.css';
import { type Call, callsOf, LOG_PATH } from './calls.ts';
import { useAttentionText } from './messages.ts';
import { actsRead, casesRead, markActsRead, markCaseRead } from './read-marks.ts';
import { useShownMatch } from './shown-match.ts';

const GO = {
  move: 'go',
  begun: 'go',
  table: 'go',
  final: 'go',
  'check-in': 'check-in.go',
  opened: 'case.go',
  reply: 'case.go',
  ruling: 'ruling.go',
  act: 'act.go',
} as const satisfies Record<Call['kind'], string>;

function ActTold({ act: { type, until, reason } }: { act: Act }) {
  const t = useModerationText();
  return (
    <>
      <strong>{t(`told.${type}`)}</strong>{' '}
      <span className={styles.reason}>
        {(type === 'mute' || type === 'suspend') && termOf(t, until)}{' '}
        {t.rich('because', { reason: <Name>{reason}</Name> })}
      </span>
    </>
  );
}

function headlineOf(t: ReturnType<typeof useAttentionText>, call: Exclude<Call, { kind: 'act' }>): string {
  const { round, table } = 'place' in call ? call.place : { round: 0, table: 0 };
  return t(call.kind, { round, table });
}

function Words({ call }: { call: Call }) {
  const t = useAttentionText();
  if (call.kind === 'act') return <ActTold act={call.act} />;
  const others = 'others' in call ? call.others : [];
  return (
    <>
      <strong>{headlineOf(t, call)}</strong>{' '}
      {call.kind === 'check-in' && (
        <span className={styles.others}>
          <Name>{call.tournament}</Name>
        </span>
      )}
      {others.length > 0 && <span className={styles.others}>{t('with', { names: namesIn(t.language, others) })}</span>}
    </>
  );
}

/** Calls a player by a banner, and to a table also by the tab's title and a sound, on whatever page they are. */
export default function CallBanner({ attention }: { attention: Attention }) {
  const t = useAttentionText();
  const [path] = useLocation();
  const shown = useShownMatch();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  // A tournament may have seated the player while they had no page open.
  const [familiar, setFamiliar] = useState(
    () =>
      new Set(
        attention.matches.flatMap(({ id, status, tournament }) => (status === 'playing' && !tournament ? id : [])),
      ),
  );
  const isAtItsTable = attention.matches.some(({ id, status }) => id === shown && status === 'playing');
  if (shown && isAtItsTable && !familiar.has(shown)) setFamiliar(new Set(familiar).add(shown));

  const calls = callsOf(attention, {
    familiar,
    shown,
    casesRead: useStored(casesRead),
    actsReadUpTo: useStored(actsRead),
  });
  const call = calls.find(({ key, href }) => href !== path && !dismissed.includes(key));
  const urgent = call && ('others' in call || call.kind === 'check-in') ? call : undefined;
  const urgentKey = urgent?.key;

  useSoundAwake();
  useTitleAlert(urgent ? headlineOf(t, urgent) : null);
  useEffect(() => {
    if (urgentKey) playSound('turn');
  }, [urgentKey]);
  useEffect(() => {
    if (path === LOG_PATH) markActsRead(attention.acts[0]?.at ?? 0);
    else if (path.startsWith('/disputes/')) markCaseRead(attention, path.slice('/disputes/'.length));
  }, [attention, path]);

  function dismiss(told: Call): void {
    if (told.kind === 'act') markActsRead(told.act.at);
    else if ('dispute' in told) markCaseRead(attention, told.dispute);
    else setDismissed([...dismissed, told.key]);
  }

  // A suspension is on every page for as long as it lasts, so nothing more is called over it.
  const { suspension } = attention.sanctions;
  if (suspension) return <SanctionNotice heading="told.suspend" sanction={suspension} className={styles.suspension} />;
  if (!call) return null;
  return (
    <aside className={styles.banner} aria-label={t('calls')}>
      {urgent ? <BellRing /> : <Gavel />}
      <p role="alert">
        <Words call={call} />
      </p>
      <LinkButton href={call.href} variant="primary" size="sm">
        {t(GO[call.kind])}
      </LinkButton>
      <IconButton icon={X} size="sm" label={t('dismiss')} onClick={() => dismiss(call)} />
    </aside>
  );
}
