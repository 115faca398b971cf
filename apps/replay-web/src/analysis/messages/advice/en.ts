import type { AdviceKey, ReasonKey } from '@ninelives/engine';
import { ENGLISH_ADVICE } from '@ninelives/events';

export const en: Record<AdviceKey | ReasonKey | 'beforeNext', string> = { ...ENGLISH_ADVICE, beforeNext: ', then ' };
