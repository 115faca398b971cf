import { defineMessages } from '../../i18n/messages.ts';
import { en } from './en.ts';
import { fa } from './fa.ts';
import { ptBR } from './pt-BR.ts';

export const useModerationText = defineMessages('moderation', { en, 'pt-BR': ptBR, fa });
