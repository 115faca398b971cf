import { ENGLISH_VERDICTS } from '@ninelives/events';
import { defineMessages } from '../../../i18n/messages.ts';
import { fa } from './fa.ts';
import { ptBR } from './pt-BR.ts';

export const useVerdictText = defineMessages('verdicts', { en: ENGLISH_VERDICTS, 'pt-BR': ptBR, fa });
