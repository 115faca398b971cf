import { type BotLevel, botLevelSchema } from '@ninelives/events';
import { stored } from '../storage/stored.ts';

export const favouriteBotLevel = stored<BotLevel>(
  'bot-level',
  (found) => botLevelSchema.safeParse(found).data ?? 'medium',
);
