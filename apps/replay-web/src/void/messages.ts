import { defineMessages } from '../i18n/messages.ts';

export const useVoidText = defineMessages('void', {
  en: {
    badge: 'Void match',
    notice: 'A moderator has ruled this match void: it has no winner, and counts for nothing.',
    headline: 'Void: no winner',
    endedEarly: 'Ended early',
    lastStanding: '{{seat}} is the last one standing, but the match is void.',
  },
  'pt-BR': {
    badge: 'Partida anulada',
    notice: 'A moderação anulou esta partida: ela não tem vencedor e não conta para nada.',
    headline: 'Partida anulada',
    endedEarly: 'Interrompida',
    lastStanding: 'Só resta {{seat}}, mas a partida foi anulada.',
  },
  fa: {
    badge: 'بازی باطل',
    notice: 'داور این بازی را باطل کرده است: برنده‌ای ندارد و هیچ‌جا حساب نمی‌شود.',
    headline: 'باطل: بدون برنده',
    endedEarly: 'زودتر تمام شد',
    lastStanding: 'فقط {{seat}} زنده می‌ماند، ولی بازی باطل است.',
  },
});
