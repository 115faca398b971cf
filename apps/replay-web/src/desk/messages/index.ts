import { defineMessages } from '../../i18n/messages.ts';
import { en } from './en.ts';
import { fa } from './fa.ts';
import { ptBR } from './pt-BR.ts';

export const useDeskText = defineMessages('desk', { en, fa, 'pt-BR': ptBR });
