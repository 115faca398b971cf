import { defineMessages } from '../i18n/messages.ts';

export const useSharingText = defineMessages('sharing', {
  en: {
    qr: 'QR code of the link',
    copy: 'Copy',
    copied: 'Link copied.',
    copyByHand: 'The link is selected. Copy it from there.',
    localOnly: 'This link works only on this computer. To let phones in, start the server with {{npm}} or {{command}}',
  },
  'pt-BR': {
    qr: 'Código QR do link',
    copy: 'Copiar',
    copied: 'Link copiado.',
    copyByHand: 'O link está selecionado. Copie-o dali.',
    localOnly:
      'Este link só funciona neste computador. Para os celulares entrarem, inicie o servidor com {{npm}} ou {{command}}',
  },
  fa: {
    qr: 'کد QR پیوند',
    copy: 'کپی',
    copied: 'پیوند کپی شد.',
    copyByHand: 'پیوند انتخاب شده است. از همان‌جا کپی کنید.',
    localOnly:
      'این پیوند فقط روی همین رایانه کار می‌کند. برای ورود گوشی‌ها، سرور را این‌طور اجرا کنید: {{npm}} یا {{command}}',
  },
});
