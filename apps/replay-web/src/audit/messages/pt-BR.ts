import type { Translation } from '../../i18n/messages.ts';
import type { en } from './en.ts';

export const ptBR: Translation<typeof en> = {
  step: 'evento {{seq}}',

  dispute: 'Contestar',
  disputeStep: 'Contestar o evento {{seq}}',
  claim: 'O que aconteceu?',
  'claim.noped-in-time': 'Joguei NÃO! a tempo',
  'claim.rigged-shuffle': 'O embaralhamento foi armado',
  'claim.knew-the-kitten': 'Sabiam onde estava o gatinho',
  'claim.not-my-move': 'Eu não joguei isso',
  'claim.other': 'Outra coisa',
  reason: 'Com suas palavras',
  reasonHint: 'Os moderadores leem isto e, quando a partida terminar, os jogadores também. Não dá para alterar.',
  send: 'Abrir a contestação',
  opened: 'Sua contestação foi registrada, com um recibo assinado pelo servidor.',
  seeCase: 'Ver o caso',

  disputes: 'Contestações',
  leadModerator: 'Você modera este servidor. A contestação que espera há mais tempo vem primeiro.',
  leadPlayer: 'Contestações nas suas partidas. Para abrir uma, vá ao passo no replay e escolha Contestar.',
  show: 'Mostrar',
  'list.open': 'Abertas',
  'list.ruled': 'Decididas',
  'empty.open': 'Nenhuma contestação à espera',
  'empty.ruled': 'Ainda não há decisões',
  more: 'Mostrar mais',
  openedBy: '{{who}}, no evento {{seq}}',
  'status.open': 'Aberta',
  'status.upheld': 'Acolhida',
  'status.dismissed': 'Rejeitada',
  'status.void': 'Anulada',
  inPlay: 'Ainda em jogo',
  waitForEnd: 'As provas mostram as mãos, por isso só abrem quando a partida terminar.',
  toMatch: 'Ir para a partida',

  notYours: 'Contestação não encontrada',
  whoReads: 'Só os moderadores e os jogadores da partida podem ler uma contestação.',
  caseOf: 'Contestação de {{who}}',
  export: 'Exportar o caso',
  evidence: 'Provas',
  rulings: 'Decisões',
  noRuling: 'Nenhum moderador decidiu ainda.',
  playedHere: 'jogou esta partida',
  outcome: 'Sua decisão',
  'outcome.upheld': 'O jogador tem razão, e o resultado é mantido.',
  'outcome.dismissed': 'As provas não sustentam a alegação.',
  'outcome.void': 'A partida deixa de contar no ranking.',
  note: 'Justificativa',
  noteHint: 'Fica em seu nome para sempre. Uma decisão posterior substitui o resultado.',
  rule: 'Registrar a decisão',

  'move.draw': 'comprar',
  'move.play': 'jogar cartas',
  'move.nope': 'NÃO!',
  'move.pass': 'passar',
  'move.defuse': 'salvar-se',
  'move.explode': 'explodir',
  'move.hide': 'esconder',
  'move.give': 'dar carta',
  'move.dig': 'cavar',
  'move.alter': 'reordenar',

  after: '{{ms}} ms depois',
  before: '{{ms}} ms antes',
  'refused.late':
    'A jogada “{{move}}” de {{who}} chegou {{margin}} do prazo, e o relógio já tinha encerrado a pergunta no {{step}}: chegou tarde.',
  'refused.delayed':
    'A jogada “{{move}}” de {{who}} chegou {{margin}} do prazo, mas o relógio encerrou a pergunta no {{step}}: o servidor foi lento demais.',
  'refused.beaten':
    'A jogada “{{move}}” de {{who}} chegou {{margin}} do prazo e {{gap}} da jogada de {{rival}} no {{step}}: perdeu a corrida.',
  'refused.double-click':
    'A jogada “{{move}}” de {{who}} chegou {{gap}} da própria resposta no {{step}}: foi um clique duplo e não custou carta.',
  'refused.bot-first':
    'A jogada “{{move}}” de {{who}} chegou {{gap}} da jogada do bot por esse lugar no {{step}}: constava como ausente.',
  'refused.illegal': 'A jogada “{{move}}” de {{who}} foi recusada como {{code}}: as regras não permitiam.',
  noRefusal:
    'O servidor não tem jogada recusada de {{who}}: uma jogada que não está no registro nunca chegou a ele, ou ele não a guardou.',
  allRefusals: 'Todas as jogadas recusadas ({{total}})',

  shuffleAgrees:
    'Refeita com a semente prometida e a entropia dos jogadores, a pilha do {{step}} tem as mesmas {{cards}} cartas na mesma ordem.',
  shuffleDiffers:
    'Refeita com a semente prometida e a entropia dos jogadores, a pilha do {{step}} não é a do registro.',
  noEntropyAtAll: 'Nenhum jogador somou entropia, então o servidor poderia ter escolhido essa semente.',
  figures: 'Os números',
  commitment: 'Compromisso',
  seed: 'Semente',
  entropyOf: 'Entropia de {{who}}',
  recomputed: 'A pilha refeita, a partir do topo',

  knewKitten: '{{who}} sabia legitimamente de um gatinho na posição {{places}} a partir do topo.',
  knewCards: '{{who}} conhecia legitimamente {{cards}} das cartas da pilha, e nenhum gatinho.',
  knewOnce: '{{who}} tinha visto cartas da pilha, mas já não podia ter certeza das posições.',
  knewNothing: '{{who}} não tinha visto nenhuma carta que estava na pilha.',
  seenAt: 'Visto em:',

  'mover.sent': 'A jogada “{{move}}” de {{who}} no {{step}} foi enviada com o token da própria pessoa.',
  'mover.timeout': 'A jogada “{{move}}” de {{who}} no {{step}} foi feita pelo relógio, {{margin}} do prazo.',
  'mover.bot-seat': 'A jogada “{{move}}” de {{who}} no {{step}} foi feita por um bot, como todas as desse lugar.',
  'mover.left':
    'A jogada “{{move}}” de {{who}} no {{step}} foi feita por um bot, pois a pessoa saiu da mesa no {{since}}.',
  'mover.timeouts':
    'A jogada “{{move}}” de {{who}} no {{step}} foi feita por um bot, pois a pessoa perdeu a segunda vez seguida no {{since}}.',

  moderators: 'Gerenciar moderadores',
  adminToken: 'Token de administração',
  adminHint: 'O servidor o mostrou na primeira inicialização, ou é o NINELIVES_ADMIN_TOKEN. Esta página não o guarda.',
  unlock: 'Desbloquear',
  noModerators: 'Ainda não há moderadores.',
  player: 'Jogador',
  playerHint: 'O id ou o link do perfil. O seu próprio id já vem preenchido.',
  appoint: 'Tornar moderador',
  remove: 'Remover {{who}}',

  'error.not-admin': 'Esse não é o token de administração.',
  'error.not-a-moderator': 'Só moderadores podem fazer isso.',
  'error.no-such-step': 'A partida não tem esse passo.',
  'error.bad-receipt': 'O servidor não aceitou o próprio recibo.',
  'error.too-many-disputes': 'Você não pode abrir mais contestações nesta partida.',
};
