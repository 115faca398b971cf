import type { MatchServices } from '../matches/services.ts';
import type { Platform } from '../platform/platform.ts';

export type DisputeNeeds = Platform & Pick<MatchServices, 'matches' | 'names'>;
