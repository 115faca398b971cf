import type { Sanction } from '@ninelives/events';
import { dateAndTime } from '../i18n/time.ts';
import { Name } from '../ui/index.ts';
import { useModerationText } from './messages/index.ts';

export function termOf(t: ReturnType<typeof useModerationText>, until: number | null): string {
  return until === null ? t('forGood') : t('until', { time: dateAndTime(until, t.language) });
}

interface SanctionNoticeProps {
  heading: 'told.mute' | 'told.suspend' | 'is.muted' | 'is.suspended';
  sanction: Sanction;
  className?: string;
}

/** A mute or a suspension that is in force: until when, and why. */
export function SanctionNotice({ heading, sanction: { until, reason }, className }: SanctionNoticeProps) {
  const t = useModerationText();
  return (
    <p role="status" className={className}>
      <strong>{t(heading)}</strong> {termOf(t, until)} {t.rich('because', { reason: <Name>{reason}</Name> })}
    </p>
  );
}
