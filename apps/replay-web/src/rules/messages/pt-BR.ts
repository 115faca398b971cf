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
  'card.clairvoyance.idle':
    'Só pode vir depois de um Gatinho Zumbi, e este baralho não tem nenhum. Guarde para um combo.',
  'card.exploding-kitten.imploding':
    'Todos veem quando você o compra. Salve-se ou morra. A partida tem dois a menos do que o número de jogadores, e pelo menos um.',
  'card.targeted-attack':
    'Encerra todos os seus turnos sem comprar. Escolha qualquer jogador vivo: ele joga dois turnos, e o jogo segue a partir dele.',
  'card.targeted-attack.stacking':
    'Encerra todos os seus turnos sem comprar. O jogador vivo que você escolher joga dois, mais os que você ainda devia de um ataque. O jogo segue a partir dele.',
  'card.alter-the-future':
    'Mostra só para você as três cartas do topo, e você as devolve na ordem que quiser. Ninguém sabe se a ordem mudou.',
  'card.draw-from-the-bottom':
    'Encerra um turno comprando a carta do fundo em vez da do topo. Ela também pode ser um gatinho.',
  'card.feral-cat': 'Sozinho não faz nada. Em um par ou trio vale por qualquer gato, e por nada mais.',
  'card.reverse': 'Inverte o sentido do jogo e encerra um turno sem comprar. Se você deve dois, ainda sobra um.',
  'card.imploding-kitten':
    'Comprado virado para baixo, não custa nada: você o esconde de novo, virado para cima, e todos o veem quando está no topo. Comprado virado para cima, tira você do jogo, e nada salva.',
  'card.cat': 'Sozinha não faz nada. Guarde para um combo.',
  combos: 'Combos',
  'combos.text': 'Na sua vez, quaisquer cartas podem formar um combo, não só os gatos. Os efeitos delas são ignorados.',
  'combos.cats': 'Na sua vez, gatos podem ser jogados juntos. Nesta mesa, nenhuma outra carta forma par ou trio.',
  'house.here': 'Regras da casa desta mesa',
  'house.intro':
    'Quem cria a mesa pode mudar estas regras. Todos as veem antes de sentar, e a partida não vale pontos.',
  'house.attacksStack': 'Quem foi atacado e ataca repassa também os turnos que ainda devia.',
  'house.fiveDifferent': 'Jogue cinco cartas de nomes diferentes e pegue qualquer carta dos descartes.',
  'house.deadPlay': 'Os mortos não têm turnos, mas podem interferir com as cartas que ainda têm.',
  'house.catCombosOnly': 'Duas cartas de ação iguais não roubam mais. Um Clone ainda pode valer por um gato.',
  'house.shortDeck':
    'As cartas saem antes de os gatinhos entrarem, então a partida é mais rápida e ninguém consegue contá-las.',
  'house.deal.title': 'Outras mãos',
  'house.deal': 'Dê de uma a dez cartas, e escolha quantas cartas Desarmar ou Gatinho Zumbi extras entram no baralho.',
  'house.deck':
    'Até 200 cartas de qualquer caixa, para até dez jogadores. Zumbi para dez é um baralho assim, já pronto.',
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
  'deal.party':
    'Todos começam com um Desarmar e mais sete cartas. Dois ou três jogadores usam uma parte pequena da caixa, de quatro a sete usam o resto, e mais que isso, tudo.',
  'deal.house':
    'Todos começam com uma carta que salva e mais sete, a menos que as regras da casa digam outra coisa. Não há limite de cartas na mão.',
  'death.heckling': 'Você sai de vez, mas ainda pode jogar os NÃO! e as cartas instantâneas que tiver.',
  'death.discarded': 'Você sai de vez. Sua mão e o gatinho vão para os descartes.',
  'death.hidden': 'Você sai de vez, e suas cartas ficam viradas para baixo.',
  'death.waiting': 'Você guarda suas cartas, mas não pode jogá-las. O próximo Gatinho Zumbi pode trazer você de volta.',
  'death.restless':
    'Você não tem turnos, mas ainda joga NÃO!, Clarividência e cartas instantâneas. O próximo Gatinho Zumbi pode trazer você de volta.',
  clock: 'Quando o tempo acaba, o servidor responde por você: compra, passa ou salva você, se puder.',
  away: 'Se você sair ou perder dois turnos seguidos, um bot joga sua mão até você voltar.',
  fair: 'Todo embaralhamento vem de uma semente fixada antes de você entrar. O replay refaz a partida no seu navegador para conferir.',
};
