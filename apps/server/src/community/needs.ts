import type { MatchServices } from '../matches/services.ts';
import type { Platform } from '../platform/platform.ts';

export type CommunityNeeds = Platform & Pick<MatchServices, 'matches' | 'names' | 'presence' | 'newSeed' | 'onRename'>;
