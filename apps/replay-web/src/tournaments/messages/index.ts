import { defineMessages } from '../../i18n/messages.ts';
import { en } from './en.ts';
import { fa } from './fa.ts';
import { ptBR } from './pt-BR.ts';

export const useTournamentText = defineMessages('tournaments', { en, 'pt-BR': ptBR, fa });

export function useRoundName(): (number: number, isFinal: boolean) => string {
  const t = useTournamentText();
  return (number, isFinal) => (isFinal ? t('final') : t('round', { number }));
}
