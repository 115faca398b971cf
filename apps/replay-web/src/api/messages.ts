import { defineMessages } from '../i18n/messages.ts';

/** The `error.` keys are the API's error codes. */
const en = {
  failed: 'That went up in smoke',
  retry: 'Try again',
  unexpected: 'Something went wrong: {{detail}}',
  'error.network': 'The server is not answering. Check your connection and try again.',
  'error.unavailable': 'The server cannot reach its database. Try again in a moment.',
  'error.disk-full': 'The server’s disk is nearly full. Ask whoever runs it to make room.',
  'error.no-socket':
    'The server answers, but its live connection (WebSocket) does not get through. Most likely a proxy on the way drops the Upgrade header. Tell whoever runs the server, or try another network.',
  'error.internal': 'Something went wrong on the server.',
  'error.rate-limited': 'That was too fast. Wait a moment and try again.',
  'error.not-found': 'There is nothing here.',
  'error.unauthorized': 'Give your name first.',
  'error.bad-token': 'The server does not know that account.',
  'error.not-host': 'Only the host may do that.',
  'error.not-a-player': 'Only a player of this match may do that.',
  'error.already-started': 'The match has already started.',
  'error.match-over': 'The match is over.',
  'error.match-not-ended': 'That has to wait until the match ends.',
  'error.too-few-players': 'A match needs at least two players.',
  'error.cannot-deal': 'The deck has too few cards for this many players. Change the number of seats taken.',
  'error.no-such-seat': 'Nobody sits there any more.',
  'error.removed': 'The host has removed you from this table. You can try again in a couple of minutes.',
  'error.seats-reserved': 'The free seats are held for the players of the last match. Try again in a minute.',
  'error.newer-version': 'This match follows newer rules. Reload the page.',
  'error.other-history':
    'The server has gone back to an earlier point of this match, as it does after a restore from a backup. Some moves that you saw no longer count. Try again to go on from where it stands now.',
};

export const isKnownError = (key: string): key is keyof typeof en => key in en;

export const useApiText = defineMessages('api', {
  en,
  'pt-BR': {
    failed: 'Isso virou fumaça',
    retry: 'Tentar de novo',
    unexpected: 'Algo deu errado: {{detail}}',
    'error.network': 'O servidor não responde. Confira sua conexão e tente de novo.',
    'error.unavailable': 'O servidor não consegue acessar o banco de dados. Tente de novo em instantes.',
    'error.disk-full': 'O disco do servidor está quase cheio. Peça a quem cuida dele para liberar espaço.',
    'error.no-socket':
      'O servidor responde, mas a conexão ao vivo (WebSocket) não passa. É provável que um proxy no caminho descarte o cabeçalho Upgrade. Avise quem cuida do servidor ou tente outra rede.',
    'error.internal': 'Algo deu errado no servidor.',
    'error.rate-limited': 'Foi rápido demais. Espere um pouco e tente de novo.',
    'error.not-found': 'Não há nada aqui.',
    'error.unauthorized': 'Diga seu nome primeiro.',
    'error.bad-token': 'O servidor não conhece essa conta.',
    'error.not-host': 'Só quem criou a mesa pode fazer isso.',
    'error.not-a-player': 'Só quem joga esta partida pode fazer isso.',
    'error.already-started': 'A partida já começou.',
    'error.match-over': 'A partida terminou.',
    'error.match-not-ended': 'Isso só é possível depois que a partida terminar.',
    'error.too-few-players': 'Uma partida precisa de pelo menos dois jogadores.',
    'error.cannot-deal':
      'O baralho tem poucas cartas para esse número de jogadores. Mude o número de lugares ocupados.',
    'error.no-such-seat': 'Não há mais ninguém nesse lugar.',
    'error.removed': 'Quem criou a mesa removeu você. Tente de novo em alguns minutos.',
    'error.seats-reserved':
      'Os lugares livres estão reservados para quem jogou a última partida. Tente de novo em um minuto.',
    'error.newer-version': 'Esta partida segue regras mais novas. Recarregue a página.',
    'error.other-history':
      'O servidor voltou a um ponto anterior desta partida, como acontece ao restaurar um backup. Algumas jogadas que você viu não valem mais. Tente de novo para seguir de onde ela está agora.',
  },
  fa: {
    failed: 'دود شد و رفت هوا',
    retry: 'تلاش دوباره',
    unexpected: 'مشکلی پیش آمد: {{detail}}',
    'error.network': 'سرور پاسخ نمی‌دهد. اتصالتان را بررسی کنید و دوباره تلاش کنید.',
    'error.unavailable': 'سرور به پایگاه داده دسترسی ندارد. کمی بعد دوباره تلاش کنید.',
    'error.disk-full': 'دیسک سرور تقریباً پر است. از مدیر سرور بخواهید جا باز کند.',
    'error.no-socket':
      'سرور پاسخ می‌دهد، اما اتصال زنده (WebSocket) برقرار نمی‌شود. به احتمال زیاد پراکسی‌ای در مسیر سرایند Upgrade را حذف می‌کند. به مدیر سرور خبر بدهید یا شبکهٔ دیگری را امتحان کنید.',
    'error.internal': 'در سرور مشکلی پیش آمد.',
    'error.rate-limited': 'خیلی سریع بود. کمی صبر کنید و دوباره تلاش کنید.',
    'error.not-found': 'اینجا چیزی نیست.',
    'error.unauthorized': 'اول نامتان را بگویید.',
    'error.bad-token': 'سرور این حساب را نمی‌شناسد.',
    'error.not-host': 'فقط میزبان می‌تواند این کار را بکند.',
    'error.not-a-player': 'فقط بازیکنان این بازی می‌توانند این کار را بکنند.',
    'error.already-started': 'بازی شروع شده است.',
    'error.match-over': 'بازی تمام شده است.',
    'error.match-not-ended': 'این کار باید تا پایان بازی بماند.',
    'error.too-few-players': 'بازی دست‌کم دو بازیکن می‌خواهد.',
    'error.cannot-deal': 'دسته برای این تعداد بازیکن کارت کافی ندارد. تعداد بازیکنان را تغییر دهید.',
    'error.no-such-seat': 'دیگر کسی آنجا ننشسته است.',
    'error.removed': 'میزبان شما را از این میز برداشته است. چند دقیقهٔ دیگر دوباره تلاش کنید.',
    'error.seats-reserved': 'صندلی‌های خالی برای بازیکنان دست قبل نگه داشته شده‌اند. یک دقیقهٔ دیگر دوباره تلاش کنید.',
    'error.newer-version': 'این بازی قوانین تازه‌تری دارد. صفحه را دوباره بارگذاری کنید.',
    'error.other-history':
      'سرور به نقطه‌ای قبلی از این بازی برگشته است، مثل وقتی که از نسخهٔ پشتیبان بازگردانده می‌شود. برخی حرکت‌هایی که دیدید دیگر به حساب نمی‌آیند. برای ادامه از جای فعلی بازی دوباره تلاش کنید.',
  },
});
