// The parts that other features supply. Each loads after the table is up, or when it is first asked for.
import { type ComponentType, lazy, memo } from 'react';

const guest = <Props>(load: () => Promise<ComponentType<Props>>) => lazy(async () => ({ default: memo(await load()) }));

export const VerifiedBadge = guest(async () => (await import('../audit/VerifiedBadge.tsx')).VerifiedBadge);
export const DisputeButton = guest(async () => (await import('../audit/DisputeButton.tsx')).DisputeButton);
export const OddsChart = guest(async () => (await import('../analysis/OddsChart.tsx')).OddsChart);
export const AnalysisPanel = guest(async () => (await import('../analysis/AnalysisPanel.tsx')).AnalysisPanel);
export const WhatIf = guest(async () => (await import('../analysis/WhatIf.tsx')).WhatIf);
