import { defineMessages } from '../../i18n/messages.ts';

export const useDataText = defineMessages('account-data', {
  en: {
    title: 'Your data',
    text: 'Take a copy of your matches, ratings, chat, notes and disputes, or leave for good.',
    download: 'Download my data',
    erase: 'Erase my account',
    'erase.ask': 'Erase {{name}} for good?',
    'erase.goesTitle': 'What goes:',
    'erase.goes':
      'your name on every page and list, your profile, your place on the leaderboards, your chat and your notes. Every device is signed out, and a bot finishes any match that you are in.',
    'erase.staysTitle': 'What stays:',
    'erase.stays':
      'your matches and disputes, as those of “Former player”. A sealed log cannot be edited and still holds your name, so only that match’s players and the moderators can fetch it.',
    'erase.sure': 'I know that nobody can undo this',
    'erase.confirm': 'Erase for good',
    'erased.title': 'Your account is erased',
    'erased.text': 'Thanks for playing. You can start again under any name.',
    'withheld.title': 'This replay is private',
    'withheld.text':
      'Someone in this match has erased their account. Its sealed log still holds their name, so only its players and the moderators can open it.',
  },
  'pt-BR': {
    title: 'Seus dados',
    text: 'Baixe uma cópia das suas partidas, pontuação, chat, notas e contestações, ou vá embora de vez.',
    download: 'Baixar meus dados',
    erase: 'Apagar minha conta',
    'erase.ask': 'Apagar {{name}} para sempre?',
    'erase.goesTitle': 'O que some:',
    'erase.goes':
      'seu nome em todas as páginas e listas, seu perfil, sua posição na classificação, seu chat e suas notas. Todos os aparelhos são desconectados, e um bot termina as partidas em que você estiver.',
    'erase.staysTitle': 'O que fica:',
    'erase.stays':
      'suas partidas e contestações, com o nome “Former player”. Um registro selado não pode ser editado e ainda guarda seu nome, por isso só quem jogou a partida e a moderação podem baixá-lo.',
    'erase.sure': 'Sei que ninguém pode desfazer isso',
    'erase.confirm': 'Apagar para sempre',
    'erased.title': 'Sua conta foi apagada',
    'erased.text': 'Valeu por jogar. Você pode recomeçar com qualquer nome.',
    'withheld.title': 'Este replay é privado',
    'withheld.text':
      'Alguém desta partida apagou a conta. O registro selado ainda guarda esse nome, por isso só quem a jogou e a moderação podem abri-lo.',
  },
  fa: {
    title: 'داده‌های شما',
    text: 'از بازی‌ها، امتیازها، گفت‌وگوها، یادداشت‌ها و اعتراض‌هایتان نسخه‌ای بگیرید، یا برای همیشه بروید.',
    download: 'دریافت داده‌هایم',
    erase: 'پاک کردن حسابم',
    'erase.ask': '{{name}} برای همیشه پاک شود؟',
    'erase.goesTitle': 'آنچه می‌رود:',
    'erase.goes':
      'نام شما از همهٔ صفحه‌ها و فهرست‌ها، نمایه، جایگاهتان در رده‌بندی، گفت‌وگوها و یادداشت‌هایتان. همهٔ دستگاه‌ها از حساب خارج می‌شوند و بازی‌های نیمه‌کاره‌تان را یک ربات تمام می‌کند.',
    'erase.staysTitle': 'آنچه می‌ماند:',
    'erase.stays':
      'بازی‌ها و اعتراض‌هایتان، با نام «Former player». گزارش مهرشده ویرایش نمی‌شود و نام شما را نگه می‌دارد، پس فقط بازیکنان همان بازی و ناظران می‌توانند آن را بگیرند.',
    'erase.sure': 'می‌دانم که هیچ‌کس نمی‌تواند این کار را برگرداند',
    'erase.confirm': 'برای همیشه پاک کن',
    'erased.title': 'حساب شما پاک شد',
    'erased.text': 'ممنون که بازی کردید. می‌توانید با هر نامی از نو شروع کنید.',
    'withheld.title': 'این بازپخش خصوصی است',
    'withheld.text':
      'یکی از بازیکنان این بازی حسابش را پاک کرده است. گزارش مهرشده هنوز نام او را دارد، پس فقط بازیکنان آن و ناظران می‌توانند بازش کنند.',
  },
});
