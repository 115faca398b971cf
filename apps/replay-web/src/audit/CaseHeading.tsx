import type { Background, Dispute } from '@ninelives/events';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isolate } from '../i18n/names.ts';
import { useTitle } from '../ui/index.ts';
import { VoidNotice } from '../void/VoidMark.tsx';
import shared from './audit.module.css';
import { DisputedMatch, NextCase } from './CaseBackground.tsx';
import styles from './case.module.css';
import { DisputedAction, StatusBadge } from './Labels.tsx';
import { useAuditText } from './messages/index.ts';
import { Statement } from './Statement.tsx';
import { Time } from './Time.tsx';

interface CaseHeadingProps {
  dispute: Dispute;
  background: Background;
  verdict?: ReactNode;
  tools?: ReactNode;
}

/** The claim and its verdict, and after them what the player wrote. */
export function CaseHeading({ dispute, background, verdict, tools }: CaseHeadingProps) {
  const t = useAuditText();
  const { id, claim, status, player, reason, openedAt, voidedBy } = dispute;
  const elsewhere = voidedBy.find((other) => other !== id);
  useTitle(t('caseOf', { who: isolate(player.name) }));
  return (
    <div className={styles.heading}>
      <div className={shared.line}>
        <h1>
          <q>{t(`claim.${claim}`)}</q>
        </h1>
        <StatusBadge status={status} />
      </div>
      {verdict}
      <DisputedMatch background={background} />
      {background.match.void && (
        <VoidNotice>{elsewhere && <Link href={`/disputes/${elsewhere}`}>{t('seeVoiding')}</Link>}</VoidNotice>
      )}
      <div className={shared.line}>
        <DisputedAction dispute={dispute} />
        <Time at={openedAt} />
        <div className={styles.tools}>
          {tools}
          <NextCase background={background} />
        </div>
      </div>
      <Statement>{reason}</Statement>
    </div>
  );
}
