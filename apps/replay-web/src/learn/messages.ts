import { defineMessages } from '../i18n/messages.ts';

export const useLearnText = defineMessages('learn', {
  en: {
    title: 'Your first match',
    learner: 'Rookie',
    skip: 'Skip the lesson',
    play: 'Play for real',
    again: 'Once more',
    strayed: 'Not this time.',
    'coach.draw':
      'A kitten hides in the pile, and it explodes. Outlive {{name}} to win! Every turn ends with a draw, so draw a card.',
    'coach.nope': '{{name}} attacks, to make you draw twice. A Nope cancels a play, even out of turn. Press Nope!',
    'coach.pair':
      'A cat does nothing alone, but two alike steal a card. Tap Tacocat twice, and play the pair on {{name}}.',
    'coach.risk':
      'You stole the only Defuse that {{name}} had! Now end your turn with a draw. The dial shows the risk.',
    'coach.defuse': 'An Exploding Kitten! It puts you out, unless you spend a Defuse. Press Defuse.',
    'coach.hide':
      'Now hide the kitten in the pile, in secret. {{name}} draws next and has no Defuse, so try the very top.',
    'coach.watch': 'Well done. Now see what {{name}} does. The lines by the table tell all that happens.',
    'coach.free': 'Those are the basics! Play on as you like, and let {{name}} find that kitten.',
    'coach.done': 'That is the whole game. Every other card says what it does, and the rules are always one tap away.',
  },
  'pt-BR': {
    title: 'Sua primeira partida',
    learner: 'Filhote',
    skip: 'Pular a lição',
    play: 'Jogar de verdade',
    again: 'Mais uma vez',
    strayed: 'Desta vez não.',
    'coach.draw':
      'Há um gatinho na pilha, e ele explode. Sobreviva a {{name}} para vencer! Todo turno termina com uma compra: compre uma carta.',
    'coach.nope':
      '{{name}} ataca para você comprar duas vezes. Um NÃO! cancela uma jogada, até fora da sua vez. Aperte NÃO!',
    'coach.pair':
      'Um gato sozinho não faz nada, mas dois iguais roubam uma carta. Toque duas vezes no Tacogato e jogue o par em {{name}}.',
    'coach.risk':
      'Você roubou o único Desarmar de {{name}}! Agora encerre a vez comprando. O mostrador indica o risco.',
    'coach.defuse': 'Um Exploding Kitten! Ele te elimina, a menos que você gaste um Desarmar. Aperte Desarmar.',
    'coach.hide':
      'Agora esconda o gatinho na pilha, em segredo. {{name}} compra a seguir e não tem Desarmar: tente bem no topo.',
    'coach.watch': 'Muito bem. Agora veja o que {{name}} faz. As linhas junto à mesa contam tudo o que acontece.',
    'coach.free': 'Esse é o básico! Continue como quiser, e deixe {{name}} achar o gatinho.',
    'coach.done': 'O jogo é isso. Cada uma das outras cartas diz o que faz, e as regras estão sempre a um toque.',
  },
  fa: {
    title: 'اولین بازی شما',
    learner: 'تازه‌کار',
    skip: 'رد شدن از آموزش',
    play: 'بازی واقعی',
    again: 'یک بار دیگر',
    strayed: 'این بار نه.',
    'coach.draw':
      'گربه‌ای در دسته پنهان است و می‌ترکد. بیشتر از {{name}} زنده بمانید تا ببرید! هر نوبت با کشیدن تمام می‌شود، پس یک کارت بکشید.',
    'coach.nope': '{{name}} حمله کرده تا دو بار بکشید. «نه!» یک حرکت را لغو می‌کند، حتی بیرون از نوبت. «نه!» را بزنید.',
    'coach.pair':
      'گربهٔ تنها کاری نمی‌کند، اما دو کارت یکسان یک کارت می‌دزدند. دو بار روی گربه تاکو بزنید و جفت را روی {{name}} بازی کنید.',
    'coach.risk':
      'تنها کارت خنثی‌سازیِ {{name}} را دزدیدید! حالا با کشیدن نوبت را تمام کنید. درصدِ کنار دسته خطر را نشان می‌دهد.',
    'coach.defuse': 'گربه انفجاری! اگر خنثی‌سازی خرج نکنید از بازی بیرون می‌روید. خنثی‌سازی را بزنید.',
    'coach.hide':
      'حالا گربه را مخفیانه در دسته بگذارید. نفر بعد {{name}} است و خنثی‌سازی ندارد، پس درست روی دسته را امتحان کنید.',
    'coach.watch': 'آفرین. حالا ببینید {{name}} چه می‌کند. سطرهای کنار میز هر چه را رخ می‌دهد می‌گویند.',
    'coach.free': 'اصل بازی همین بود! هر طور دوست دارید ادامه دهید و بگذارید {{name}} گربه را پیدا کند.',
    'coach.done': 'تمام بازی همین است. هر کارت دیگر کارش را رویش نوشته و قوانین همیشه دم دست است.',
  },
});
