import { defineMessages } from '../i18n/messages.ts';

export const useEmbedText = defineMessages('embed', {
  en: {
    open: 'Open in Nine Lives',
    notEnded: 'This match can be shown here once it has ended.',
    missing: 'This match cannot be shown.',
    code: 'Embed it in another site',
  },
  'pt-BR': {
    open: 'Abrir no Nine Lives',
    notEnded: 'Esta partida poderá ser vista aqui quando terminar.',
    missing: 'Não é possível mostrar esta partida.',
    code: 'Incorporar em outro site',
  },
  fa: {
    open: 'باز کردن در Nine Lives',
    notEnded: 'این بازی پس از پایان اینجا نشان داده می‌شود.',
    missing: 'این بازی را نمی‌توان نشان داد.',
    code: 'جاسازی در سایتی دیگر',
  },
});
