import { BOT_LEVELS, type BotLevel, botLevelSchema } from '@ninelives/events';
import { useEditionText } from '../editions/messages.ts';
import { stored } from '../storage/stored.ts';
import { Segmented } from '../ui/index.ts';

export const favouriteBotLevel = stored<BotLevel>(
  'bot-level',
  (found) => botLevelSchema.safeParse(found).data ?? 'medium',
);

export function BotLevelPicker(props: { label: string; value: BotLevel; onChange(level: BotLevel): void }) {
  const t = useEditionText();
  return <Segmented {...props} options={BOT_LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))} />;
}
