import type { Attention } from '@ninelives/events';
import { BellRing, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { namesIn } from '../i18n/names.ts';
import { playSound, useSoundAwake } from '../play/live/sounds.ts';
import { stored, useStored } from '../storage/stored.ts';
import { IconButton, LinkButton, Name, useTitleAlert } from '../ui/index.ts';
import styles from './attention.module.css';
import { callsOf } from './calls.ts';
import { useAttentionText } from './messages.ts';
import { useShownMatch } from './shown-match.ts';

const rulingsRead = stored('rulings-read', (found) => (typeof found === 'number' ? found : 0));

/** Calls a player by a banner, the tab's title and a sound, on whatever page they are. */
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

  const calls = callsOf(attention, { familiar, shown, rulingsReadUpTo: useStored(rulingsRead) });
  const call = calls.find(({ key, href }) => href !== path && !dismissed.includes(key));
  const urgentKey = call?.kind === 'ruling' ? undefined : call?.key;

  useSoundAwake();
  const headline = call && t(call.kind, { round: call.place?.round ?? 0, table: call.place?.table ?? 0 });
  useTitleAlert(headline && urgentKey ? headline : null);
  useEffect(() => {
    if (urgentKey) playSound('turn');
  }, [urgentKey]);

  const markRead = (at = 0) => rulingsRead.set(Math.max(rulingsRead.get(), at));
  const readAt = attention.rulings.find(({ dispute }) => path === `/disputes/${dispute}`)?.at;
  useEffect(() => {
    if (readAt && readAt > rulingsRead.get()) rulingsRead.set(readAt);
  }, [readAt]);

  if (!call) return null;
  const dismiss = () =>
    call.kind === 'ruling' ? markRead(attention.rulings[0]?.at) : setDismissed([...dismissed, call.key]);
  return (
    <aside className={styles.banner} aria-label={t('calls')}>
      <BellRing />
      <p role="alert">
        <strong>{headline}</strong>{' '}
        {call.name && (
          <span>
            <Name>{call.name}</Name>
          </span>
        )}
        {call.others.length > 0 && <span>{t('with', { names: namesIn(t.language, call.others) })}</span>}
      </p>
      <LinkButton href={call.href} variant="primary" size="sm">
        {t(call.kind === 'ruling' || call.kind === 'check-in' ? `${call.kind}.go` : 'go')}
      </LinkButton>
      <IconButton icon={X} size="sm" label={t('dismiss')} onClick={dismiss} />
    </aside>
  );
}
