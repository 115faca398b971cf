import type { Translation } from '../../i18n/messages.ts';
import type { en } from './en.ts';

export const ptBR: Translation<typeof en> = {
  title: 'Regras e cartas',
  lead: 'Há gatinhos na pilha de compra, e eles explodem. Seja o último jogador vivo.',
  'step.play': 'Jogue o que quiser',
  'step.play.text':
    'Na sua vez, jogue quantas cartas quiser, uma de cada vez, ou nenhuma. Elas servem para espiar, escapar e roubar.',
  'step.draw': 'Depois, compre',
  'step.draw.text':
    'Comprar a carta do topo encerra sua vez. A pilha encolhe e os gatinhos ficam, então cada compra é mais arriscada.',
  'step.survive': 'Não exploda',
  'step.survive.text':
    'Um gatinho tira você do jogo, a menos que gaste uma carta {{saver}}. Aí você o esconde na pilha para outro achar.',
  cards: 'As cartas',
  inBox: '{{copies}} na caixa',
  'card.exploding-kitten':
    'Todos veem quando você o compra. Salve-se ou morra. A partida tem um a menos do que o número de jogadores.',
  'card.defuse':
    'Salva você de um gatinho, que volta em segredo para onde você quiser na pilha. Isso encerra um turno. Não aceita NÃO!',
  'card.zombie-kitten':
    'Salva você, que esconde o gatinho na pilha. Se houver mortos, você deve reviver um deles e esconder também o gatinho dele.',
  'card.nope':
    'Cancela a carta ou o combo que acabou de ser jogado, na vez de qualquer um. Um NÃO! sobre outro faz a jogada valer.',
  'card.attack':
    'Encerra todos os seus turnos sem comprar. O próximo joga dois turnos, mesmo que você tenha sido atacado.',
  'card.attack.stacking':
    'Encerra todos os seus turnos sem comprar. O próximo joga dois, mais os que você ainda devia de um ataque.',
  'card.attack-of-the-dead': 'Um Ataque que vale três turnos por jogador morto. Alguém precisa estar morto.',
  'card.skip': 'Encerra um turno sem comprar. Se você deve dois, ainda sobra um.',
  'card.super-skip': 'Encerra todos os turnos que você deve, sem comprar.',
  'card.see-the-future':
    'Mostra só para você as três cartas do topo. A ordem não muda, e a mesa lembra delas por você.',
  'card.shuffle': 'Dá à pilha de compra uma nova ordem, que ninguém conhece.',
  'card.shuffle-now':
    'Embaralha a pilha. Por ser instantânea, também pode ser jogada enquanto outro jogador decide o que fazer na vez dele.',
  'card.favor': 'Escolha um jogador vivo. Ele escolhe uma carta da mão e dá para você.',
  'card.dig-deeper':
    'Olhe a carta do topo. Compre-a, ou deixe-a lá e compre a seguinte sem ver. Essa é a compra do turno.',
  'card.feed-the-dead':
    'Escolha um morto. Todos os vivos, menos você, dão uma carta a ele. É instantânea: não precisa ser sua vez.',
  'card.grave-robber':
    'Cada morto cede uma carta à pilha de compra, que então é embaralhada. Alguém precisa estar morto.',
  'card.clone':
    'Faz o que o último descarte faz, até um Gatinho Zumbi, mas nunca NÃO! ou Clarividência. Também completa um par ou trio.',
  'card.clairvoyance': 'Jogue quando outro jogador sobreviver a um gatinho e veja onde ele o esconde.',
  'card.cat': 'Sozinha não faz nada. Guarde para um combo.',
  combos: 'Combos',
  'combos.text': 'Na sua vez, quaisquer cartas podem formar um combo, não só os gatos. Os efeitos delas são ignorados.',
  finePrint: 'Bom saber',
  'topic.deal': 'A distribuição',
  'topic.nope': 'A janela do NÃO!',
  'topic.death': 'Estar morto',
  'topic.clock': 'O relógio',
  'topic.away': 'Dar uma saída',
  'topic.fair': 'Jogo limpo',
  'deal.whole':
    'Todos começam com um Desarmar e mais sete cartas. O primeiro a jogar é sorteado. Não há limite de cartas na mão.',
  'deal.bySize':
    'Todos começam com um Gatinho Zumbi e mais sete cartas. Mesas de dois e de três usam, cada uma, só parte da caixa.',
  nope: 'Depois de cada jogada, os outros têm um instante para barrá-la. Eles são consultados com ou sem um NÃO! na mão, para a espera não entregar nada.',
  'death.discarded': 'Você sai de vez. Sua mão e o gatinho vão para os descartes.',
  'death.hidden': 'Você sai de vez, e suas cartas ficam viradas para baixo.',
  'death.waiting': 'Você guarda suas cartas, mas não pode jogá-las. O próximo Gatinho Zumbi pode trazer você de volta.',
  'death.restless':
    'Você não tem turnos, mas ainda joga NÃO!, Clarividência e cartas instantâneas. O próximo Gatinho Zumbi pode trazer você de volta.',
  clock: 'Quando o tempo acaba, o servidor responde por você: compra, passa ou salva você, se puder.',
  away: 'Se você sair ou perder dois turnos seguidos, um bot joga sua mão até você voltar.',
  fair: 'Todo embaralhamento vem de uma semente fixada antes de você entrar. O replay refaz a partida no seu navegador para conferir.',
};
