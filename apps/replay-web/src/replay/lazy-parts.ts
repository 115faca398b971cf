// The parts that other features supply. Each loads after the table is up, or when it is first asked for.
import { type ComponentType, lazy, memo } from 'react';

const lazyPart = <Props>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => ({ default: memo(await load()) }));

export const VerifiedBadge = lazyPart(async () => (await import('../audit/VerifiedBadge.tsx')).VerifiedBadge);
export const DisputeButton = lazyPart(async () => (await import('../audit/DisputeButton.tsx')).DisputeButton);
export const OddsChart = lazyPart(async () => (await import('../analysis/OddsChart.tsx')).OddsChart);
export const AnalysisPanel = lazyPart(async () => (await import('../analysis/AnalysisPanel.tsx')).AnalysisPanel);
export const WhatIf = lazyPart(async () => (await import('../analysis/WhatIf.tsx')).WhatIf);
