import { defineMessages } from '../i18n/messages.ts';

export const useUiText = defineMessages('ui', {
  en: { close: 'Close', cancel: 'Cancel', loading: 'Herding cats…', partFailed: 'This part could not be shown.' },
  'pt-BR': {
    close: 'Fechar',
    cancel: 'Cancelar',
    loading: 'Juntando os gatos…',
    partFailed: 'Não foi possível mostrar esta parte.',
  },
  fa: { close: 'بستن', cancel: 'انصراف', loading: 'در حال جمع کردن گربه‌ها…', partFailed: 'این بخش نمایش داده نشد.' },
});
