import { defineMessages } from '../i18n/messages.ts';

export const useEditionText = defineMessages('editions', {
  en: {
    edition: 'Edition',
    'name.original': 'Original',
    'name.original-2025': 'Original 2025',
    'name.zombie': 'Zombie',
    'name.zombie-en': 'Zombie, English box',
    'line.original': 'The classic. Attacks do not stack, and five different cards take back a discard.',
    'line.original-2025': 'The same cards. Attacks stack, and there is no five-card combo.',
    'line.zombie': 'Saving yourself revives a dead player. The dead keep their cards and wait.',
    'line.zombie-en': 'As Zombie, but the dead may still play Nope, Clairvoyance and Now cards.',
  },
  'pt-BR': {
    edition: 'Edição',
    'name.original': 'Original',
    'name.original-2025': 'Original 2025',
    'name.zombie': 'Zumbi',
    'name.zombie-en': 'Zumbi, caixa inglesa',
    'line.original': 'O clássico. Ataques não se acumulam, e cinco cartas diferentes recuperam um descarte.',
    'line.original-2025': 'As mesmas cartas. Ataques se acumulam, e não há combo de cinco cartas.',
    'line.zombie': 'Quem se salva revive um jogador morto. Os mortos guardam as cartas e esperam.',
    'line.zombie-en': 'Como a Zumbi, mas os mortos ainda jogam Não, Clarividência e cartas Agora.',
  },
  fa: {
    edition: 'نسخه',
    'name.original': 'اصلی',
    'name.original-2025': 'اصلی ۲۰۲۵',
    'name.zombie': 'زامبی',
    'name.zombie-en': 'زامبی، جعبهٔ انگلیسی',
    'line.original': 'بازی کلاسیک. حمله‌ها جمع نمی‌شوند و پنج کارت متفاوت یک کارت سوخته را برمی‌گرداند.',
    'line.original-2025': 'همان کارت‌ها. حمله‌ها جمع می‌شوند و ترکیب پنج‌کارتی ندارد.',
    'line.zombie': 'با نجات خودتان یک مرده را زنده می‌کنید. مرده‌ها کارت‌هایشان را نگه می‌دارند و منتظر می‌مانند.',
    'line.zombie-en': 'مثل زامبی، ولی مرده‌ها هم می‌توانند «نه»، غیب‌بینی و کارت‌های فوری را بازی کنند.',
  },
});
