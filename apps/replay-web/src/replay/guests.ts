// The parts that other features supply. Each loads after the table is up, or when it is first asked for.
import { lazy } from 'react';

export const VerifiedBadge = lazy(async () => ({
  default: (await import('../audit/VerifiedBadge.tsx')).VerifiedBadge,
}));
export const DisputeButton = lazy(async () => ({
  default: (await import('../audit/DisputeButton.tsx')).DisputeButton,
}));
