import type { ReactNode } from 'react';
import { useReplayText } from '../messages/index.ts';
import type { Playhead } from '../position/usePlayhead.ts';
import type { ReplayProps } from '../props.ts';
import styles from './Inspector.module.css';
import { Inspector } from './Inspector.tsx';
import { Story } from './Story.tsx';
import { type Tab, Tabs } from './Tabs.tsx';

interface PanelsProps {
  playhead: Playhead;
  path: string;
  first: ReplayProps['panel'];
  /** The review, if the log is whole enough to have one. */
  analysis: ReactNode;
  /** On a phone: all that has no room on its one screen. The panels are then a sheet. */
  more: ReactNode;
  tab: string | null;
  onTab(tab: string | null): void;
}

/** The tabs beside the table. */
export function Panels({ playhead, path, first, analysis, more, tab, onTab }: PanelsProps) {
  const t = useReplayText();
  const { perspective, shown } = playhead;
  const tabs: Tab[] = first ? [{ id: 'first', ...first, keep: true }] : [];
  tabs.push({ id: 'story', label: t('story'), content: <Story playhead={playhead} path={path} /> });
  if (analysis) tabs.push({ id: 'analysis', label: t('analysis'), content: analysis, keep: true });
  const inspector = <Inspector shown={shown} redacted={perspective !== 'all'} />;
  if (more) {
    const content = (
      <>
        {more}
        <details className={styles.folded}>
          <summary>{t('inspector')}</summary>
          {inspector}
        </details>
      </>
    );
    tabs.push({ id: 'more', label: t('more'), content });
  } else tabs.push({ id: 'raw', label: t('inspector'), content: inspector });
  return <Tabs label={t('panels')} tabs={tabs} open={tab} onOpen={onTab} closeLabel={more ? t('shut') : undefined} />;
}
