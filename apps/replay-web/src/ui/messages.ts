import { defineMessages } from '../i18n/messages.ts';

export const useUiText = defineMessages('ui', {
  en: { close: 'Close', cancel: 'Cancel', loading: 'Herding cats…' },
  'pt-BR': { close: 'Fechar', cancel: 'Cancelar', loading: 'Juntando os gatos…' },
  fa: { close: 'بستن', cancel: 'انصراف', loading: 'در حال جمع کردن گربه‌ها…' },
});
