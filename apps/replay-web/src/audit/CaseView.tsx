import { actionsOf, fold, scenesOf, weighEvidence } from '@ninelives/engine';
import { type Background, type Case, type Dispute, type Player, withShownNames } from '@ninelives/events';
import { Download } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { MatchActs, usePlayedIn } from '../moderation/MatchActs.tsx';
import { Replay } from '../replay/Replay.tsx';
import { stopFor } from '../replay/reel/steps.ts';
import { type Perspective, type Seek, SeekContext } from '../replay/slots.ts';
import { download } from '../sharing/download.ts';
import { MatchAnnotations } from '../story/annotations.ts';
import { Button, Panel } from '../ui/index.ts';
import { MatchIsVoid } from '../void/no-result.ts';
import shared from './audit.module.css';
import { EarlierDisputes, NextCase } from './CaseBackground.tsx';
import { CaseHeading } from './CaseHeading.tsx';
import styles from './case.module.css';
import { CaseReceipts, SealedLog } from './check/sealed-log.ts';
import { Evidence } from './evidence/Evidence.tsx';
import { CaseScenes } from './evidence/RemarkText.tsx';
import { Verdict } from './evidence/Verdict.tsx';
import { useAuditText } from './messages/index.ts';
import { Replies } from './Replies.tsx';
import { RulingForm } from './RulingForm.tsx';
import { Rulings } from './Rulings.tsx';

/** The evidence is weighed again here, so that it can be worded in the reader's language. */
function examine(file: Case, names: readonly Player[]) {
  const { dispute } = file;
  const events = withShownNames(file.events, names);
  const outcome = stopFor(actionsOf(events), dispute.seq);
  return {
    events,
    game: fold(events),
    scenes: scenesOf(events),
    weighed: weighEvidence(events, dispute, file),
    outcome,
  };
}

interface CaseViewProps {
  file: Case;
  names: readonly Player[];
  /** Kept up to date, while the copy in `file` is read only once. */
  dispute: Dispute;
  background: Background;
}

/** The verdict, then the replay at the disputed action beside its evidence, and then the replies and the rulings. */
export function CaseView({ file, names, dispute, background }: CaseViewProps) {
  const t = useAuditText();
  const { match, moderator } = background;
  const isPlayer = usePlayedIn(match);
  const { events, game, scenes, weighed, outcome } = useMemo(() => examine(file, names), [file, names]);
  const [visit, setVisit] = useState({ count: 0, at: outcome, perspective: 'all' as Perspective });
  const table = useRef<HTMLDivElement>(null);

  const isVoidByAct = match.void === true && dispute.voidedBy.length === 0;

  const revealTable = () => table.current?.scrollIntoView({ block: 'start' });
  const showOnTable: Seek = (at, perspective = 'all') => {
    setVisit(({ count }) => ({ count: count + 1, at, perspective }));
    table.current?.focus({ preventScroll: true });
    revealTable();
  };
  const save = () =>
    download(`case-${dispute.id}.json`, 'application/json', JSON.stringify({ ...file, dispute }, null, 1));

  return (
    <MatchIsVoid value={match.void === true}>
      <CaseScenes value={scenes}>
        <MatchAnnotations value={file.annotations}>
          <SeekContext value={showOnTable}>
            <CaseHeading
              dispute={dispute}
              background={background}
              verdict={<Verdict judgement={weighed.judgements.find(({ claim }) => claim === dispute.claim)} />}
              tools={
                <Button size="sm" icon={Download} onClick={save}>
                  {t('export')}
                </Button>
              }
            />
          </SeekContext>
          <div ref={table} className={styles.table} tabIndex={-1}>
            <CaseReceipts value={file.receipts}>
              <SealedLog value={file.events}>
                <Replay
                  key={visit.count}
                  events={events}
                  start={{ at: visit.at, perspective: visit.perspective }}
                  panel={{
                    label: t('evidence'),
                    content: <Evidence weighed={weighed} claimed={dispute.claim} game={game} onSeek={revealTable} />,
                  }}
                />
              </SealedLog>
            </CaseReceipts>
          </div>
          <div className={styles.bench}>
            <Replies dispute={dispute} isPlayer={isPlayer} />
            <EarlierDisputes background={background} />
            <Rulings rulings={dispute.rulings} game={game} />
            {moderator && (
              <Panel className={shared.stack}>
                {isPlayer ? (
                  <p>{t('ownCase')}</p>
                ) : (
                  <RulingForm key={dispute.id} dispute={dispute} isVoidByAct={isVoidByAct} />
                )}
                {isVoidByAct && !isPlayer && <MatchActs match={match} />}
                <NextCase background={background} />
              </Panel>
            )}
          </div>
        </MatchAnnotations>
      </CaseScenes>
    </MatchIsVoid>
  );
}
