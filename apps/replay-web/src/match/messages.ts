import { defineMessages } from '../i18n/messages.ts';

export const useMatchText = defineMessages('match', {
  en: {
    connecting: 'Finding the table…',
    cancelled: 'This table is closed',
    'cancelled.closed': 'The host closed it before the cards were dealt.',
    'cancelled.expired': 'It did not fill up within an hour.',
    rewind: 'Rewind',
    review: 'Watch the replay',
    rematch: 'Rematch',
    'rematch.join': 'Join {{name}}’s rematch',
    'rematch.watch': 'Watch the rematch',
  },
  'pt-BR': {
    connecting: 'Procurando a mesa…',
    cancelled: 'Esta mesa foi fechada',
    'cancelled.closed': 'O anfitrião a fechou antes de dar as cartas.',
    'cancelled.expired': 'Ela não lotou em uma hora.',
    rewind: 'Voltar no tempo',
    review: 'Ver o replay',
    rematch: 'Revanche',
    'rematch.join': 'Aceitar a revanche de {{name}}',
    'rematch.watch': 'Assistir à revanche',
  },
  fa: {
    connecting: 'در حال یافتن میز…',
    cancelled: 'این میز بسته شده',
    'cancelled.closed': 'میزبان پیش از پخش کارت‌ها آن را بست.',
    'cancelled.expired': 'تا یک ساعت پر نشد.',
    rewind: 'عقب بردن',
    review: 'تماشای بازپخش',
    rematch: 'یک دست دیگر',
    'rematch.join': 'یک دست دیگر با {{name}}',
    'rematch.watch': 'تماشای دست بعد',
  },
});
