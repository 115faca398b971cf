import type { MatchEvent } from '@ninelives/events';
import { AnalysisPanel } from '../guests.ts';
import { useReplayText } from '../messages/index.ts';
import type { Viewer } from '../position/useViewer.ts';
import type { ReplayProps } from '../props.ts';
import { Inspector } from './Inspector.tsx';
import { Story } from './Story.tsx';
import { type Tab, Tabs } from './Tabs.tsx';

interface PanelsProps {
  viewer: Viewer;
  path: string;
  first: ReplayProps['panel'];
  /** The log, if it is whole enough to analyse. */
  analysed: readonly MatchEvent[] | null;
}

/** The tabs beside the table. */
export function Panels({ viewer, path, first, analysed }: PanelsProps) {
  const t = useReplayText();
  const { seq, perspective, shown, seek } = viewer;
  const tabs: Tab[] = first ? [{ id: 'first', ...first, keep: true }] : [];
  tabs.push({ id: 'story', label: t('story'), content: <Story viewer={viewer} path={path} /> });
  if (analysed) {
    const content = <AnalysisPanel log={analysed} seq={seq} perspective={perspective} onSeek={seek} />;
    tabs.push({ id: 'analysis', label: t('analysis'), content, keep: true });
  }
  tabs.push({
    id: 'raw',
    label: t('inspector'),
    content: <Inspector shown={shown} redacted={perspective !== 'all'} />,
  });
  return <Tabs label={t('panels')} tabs={tabs} />;
}
