import type { ENGLISH_VERDICTS } from '@ninelives/events';
import type { Translation } from '../../../i18n/messages.ts';

export const ptBR: Translation<typeof ENGLISH_VERDICTS> = {
  unsound: 'O próprio registro não é íntegro, então nada nele é confiável.',
  'nope.delayed':
    'Sim: o NÃO! de {{seat}} chegou {{ms}} ms antes do prazo, e mesmo assim o servidor deixou o relógio passar a vez.',
  'nope.counted': 'Sim, e valeu: o NÃO! de {{seat}} foi aceito, e a jogada foi anulada.',
  'nope.answered': 'Sim, e valeu: o NÃO! de {{seat}} foi aceito, mas {{target}} respondeu com outro.',
  'nope.restored': 'Sim, e valeu: o NÃO! de {{seat}} foi aceito, e a jogada voltou a valer.',
  'nope.late': 'Não: o NÃO! de {{seat}} chegou {{ms}} ms depois do prazo.',
  'nope.beaten':
    'Não: o NÃO! de {{target}} fechou a janela primeiro, com {{ms}} ms de diferença para o de {{seat}}, que ficou com a carta.',
  'nope.passedFirst': 'Não: {{seat}} já tinha passado quando o seu NÃO! chegou, {{ms}} ms depois.',
  'nope.twice': 'Um segundo NÃO! de {{seat}} para a mesma janela foi recusado, sem gastar carta.',
  'nope.botFirst': 'Não: {{seat}} estava ausente, e o bot no seu lugar respondeu antes de o NÃO! chegar.',
  'nope.notHeld': 'Não: {{seat}} enviou um NÃO! para esta janela, mas não tinha a carta.',
  'nope.paused': 'Não: o NÃO! de {{seat}} chegou com a partida pausada, então foi recusado e não custou nenhuma carta.',
  'nope.notOpen': 'Não: {{seat}} enviou um NÃO! quando não tinha nenhuma janela aberta.',
  'nope.none': 'Não: nenhum NÃO! de {{seat}} chegou para esta janela.',
  'nope.unrecorded':
    'Não dá para saber: o registro não tem NÃO! de {{seat}} para esta janela, e as suas jogadas recusadas daquela hora não foram guardadas.',
  'nope.noWindow': 'Não: esta ação não teve janela de NÃO!',
  'nope.notAsked': 'Não: {{seat}} não tinha direito a NÃO! nesta ação, e nenhum NÃO! seu chegou.',
  'nope.passed': '{{seat}} passou com o próprio token.',
  'nope.timedOut': 'O relógio passou por {{seat}} no fim do prazo.',
  'nope.botPassed': 'O bot no lugar de {{seat}} passou.',
  'nope.heldNone': '{{seat}} não tinha NÃO! na mão.',
  'nope.caveat':
    'O tempo na rede do jogador não é visto, e um nó que cai pode perder os últimos 2 segundos de jogadas recusadas.',
  'shuffle.agrees': 'Não: este embaralhamento, refeito com a semente prometida, dá as mesmas cartas na mesma ordem.',
  'shuffle.differs':
    'Sim: este embaralhamento, refeito com a semente prometida, dá uma ordem diferente da do registro.',
  'shuffle.unproven':
    'Não dá para descartar: este embaralhamento vem da semente, mas nenhum jogador acrescentou entropia, então o servidor pode ter escolhido a semente.',
  'deal.agrees': 'Não: a distribuição, refeita com a semente prometida, dá as mesmas cartas na mesma ordem.',
  'deal.differs': 'Sim: a distribuição, refeita com a semente prometida, dá cartas diferentes das do registro.',
  'deal.unproven':
    'Não dá para descartar: a distribuição vem da semente, mas nenhum jogador acrescentou entropia, então o servidor pode ter escolhido a semente.',
  'earlier.agrees':
    'Não: esta ação não embaralhou nada, e o último embaralhamento antes dela, refeito, dá a mesma ordem do registro.',
  'earlier.differs':
    'Sim: esta ação não embaralhou nada, mas o último embaralhamento antes dela, refeito, dá uma ordem diferente da do registro.',
  'earlier.unproven':
    'Não dá para descartar: esta ação não embaralhou nada, e o último embaralhamento antes dela vem de uma semente sem entropia de nenhum jogador.',
  'unshuffled.agrees':
    'Não: nada tinha sido embaralhado desde a distribuição, e a distribuição, refeita, dá as mesmas cartas do registro.',
  'unshuffled.differs':
    'Sim: nada tinha sido embaralhado desde a distribuição, mas a distribuição, refeita, dá cartas diferentes das do registro.',
  'unshuffled.unproven':
    'Não dá para descartar: nada tinha sido embaralhado desde a distribuição, que vem de uma semente sem entropia de nenhum jogador.',
  'shuffle.entropy': 'Depois de o servidor se comprometer com a semente, veio entropia de {{seats}}.',
  'shuffle.neverDealt': 'Não: as cartas desta partida nunca foram distribuídas.',
  'kitten.hid': 'Sim, dentro das regras: {{seat}} sabia onde estava este gatinho, porque o escondeu.',
  'kitten.watched': 'Sim, dentro das regras: {{seat}} sabia onde estava este gatinho, porque o viu ser escondido.',
  'kitten.arranged':
    'Sim, dentro das regras: {{seat}} sabia onde estava este gatinho, porque escolheu a ordem das cartas do topo.',
  'kitten.saw': 'Sim, dentro das regras: {{seat}} sabia onde estava este gatinho, porque uma carta sua o mostrou.',
  'kitten.face-up': 'Sim, dentro das regras: este gatinho estava virado para cima no topo da pilha, à vista de todos.',
  'kitten.deduced': 'Sim, dentro das regras: pelo que tinha visto, {{seat}} podia deduzir que havia um gatinho ali.',
  'kitten.several': 'Sim, dentro das regras: {{seats}} sabiam onde estava este gatinho, pelo que o jogo lhes mostrou.',
  'kitten.unsure': 'Não com certeza: este gatinho tinha sido visto por {{seats}}, mas o lugar dele já não era certo.',
  'kitten.nobody': 'Não: o jogo não tinha mostrado a nenhum outro jogador onde estava este gatinho.',
  'kitten.none': 'Não: não havia gatinho na pilha nesta ação.',
  'kitten.drawn': 'Trata-se do gatinho que {{seat}} comprou.',
  'kitten.hidden': 'Trata-se do gatinho que {{seat}} escondeu.',
  'kitten.nearest':
    'Nenhum gatinho foi comprado aqui, então trata-se do mais próximo, a carta {{place}} a partir do topo.',
  'kitten.caveat': 'Um palpite de sorte não prova nada, e nenhum registro mostra o que foi dito fora do jogo.',
  'knew.hid': '{{seat}} o escondeu, e sabia que era a carta {{place}} a partir do topo.',
  'knew.watched': '{{seat}} o viu ser escondido, e sabia que era a carta {{place}} a partir do topo.',
  'knew.arranged': '{{seat}} tinha ordenado as cartas do topo, e sabia que era a carta {{place}} a partir do topo.',
  'knew.saw': '{{seat}} o tinha visto, e sabia que era a carta {{place}} a partir do topo.',
  'knew.face-up': '{{seat}} o tinha visto virado para cima, e sabia que era a carta {{place}} a partir do topo.',
  'knew.deduced':
    '{{seat}} não o tinha visto, mas podia deduzir que a carta {{place}} a partir do topo era um gatinho.',
  'knew.unsure': '{{seat}} o tinha visto, mas já não tinha certeza do lugar na sua última escolha.',
  'knew.nothing': '{{seat}} não o tinha visto.',
  'mover.sent': 'Não: esta jogada foi enviada com o token de {{seat}}.',
  'mover.timeout': 'Sim: o relógio fez esta jogada por {{seat}}, {{ms}} ms depois do prazo.',
  'mover.left': 'Sim: um bot fez esta jogada, porque {{seat}} tinha saído da mesa.',
  'mover.timeouts': 'Sim: um bot fez esta jogada, porque {{seat}} tinha perdido dois turnos seguidos.',
  'mover.bot-seat': 'Sim: um bot fez esta jogada, como faz todas as de {{seat}}.',
  'mover.removed': 'Sim: um bot fez esta jogada, porque {{seat}} tinha sido tirado da mesa.',
  'mover.absent': 'Sim: um bot fez esta jogada, porque o servidor notou a ausência de {{seat}}.',
  'mover.ended':
    'Sim: um bot fez esta jogada, porque a partida tinha sido encerrada antes do fim, e bots a completaram por {{seat}}.',
  'mover.skipped': 'Sim: um bot fez esta jogada, porque o resto da partida foi pulado, e bots jogaram por {{seat}}.',
  'mover.partly': 'Em parte: nesta ação, {{seat}} enviou algumas das suas jogadas, e outras foram feitas em seu lugar.',
  'mover.another': 'Esta jogada não foi de {{seat}}: foi de {{target}}.',
  'mover.nobody': 'Isto não foi jogada de {{seat}}, nem de ninguém.',
  'moved.sent': 'Enviada com o token de {{seat}}.',
  'moved.timeout': 'Feita pelo relógio por {{seat}}, {{ms}} ms depois do prazo.',
  'moved.left': 'Feita por um bot, porque {{seat}} tinha saído da mesa.',
  'moved.timeouts': 'Feita por um bot, porque {{seat}} tinha perdido dois turnos seguidos.',
  'moved.bot-seat': 'Feita pelo bot {{seat}}.',
  'moved.removed': 'Feita por um bot, porque {{seat}} tinha sido tirado da mesa.',
  'moved.absent': 'Feita por um bot, porque o servidor notou a ausência de {{seat}}.',
  'moved.ended':
    'Feita por um bot, porque a partida tinha sido encerrada antes do fim, e bots a completaram por {{seat}}.',
  'moved.skipped': 'Feita por um bot, porque o resto da partida foi pulado, e bots jogaram por {{seat}}.',
  'moved.late': 'Uma jogada sua para essa pergunta chegou {{ms}} ms depois do prazo.',
  'moved.delayed':
    'Uma jogada sua para essa pergunta chegou {{ms}} ms antes do prazo, e mesmo assim perdeu para o relógio.',
  'mover.caveat': 'Se outra pessoa puder ter esse token, o jogador deve trocá-lo na página da conta.',
};
