import { ENGLISH_STORY } from '@ninelives/events';
import { defineMessages } from '../../i18n/messages.ts';
import { fa } from './fa.ts';
import { ptBR } from './pt-BR.ts';
import { en as enYou } from './second-person/en.ts';
import { fa as faYou } from './second-person/fa.ts';
import { ptBR as ptBRYou } from './second-person/pt-BR.ts';

export const useSentences = defineMessages('story', {
  en: { ...ENGLISH_STORY, ...enYou, 'by-clock': 'out of time', 'by-bot': 'bot' },
  'pt-BR': { ...ptBR, ...ptBRYou, 'by-clock': 'tempo esgotado', 'by-bot': 'bot' },
  fa: { ...fa, ...faYou, 'by-clock': 'پایان وقت', 'by-bot': 'ربات' },
});

export type Sentences = ReturnType<typeof useSentences>;
