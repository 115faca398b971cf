/** Why a move or a lobby request is turned down. A code never changes; a message may say more. */
export const REFUSALS = {
  'malformed-frame': 'That message could not be read.',
  'malformed-move': 'That is not a move.',
  'hello-first': 'Say hello before anything else.',
  'rate-limited': 'That was too fast. Wait a moment and try again.',
  muted: 'A moderator has muted you.',
  'not-seated': 'You have no seat in this match.',
  'not-started': 'The match has not started yet.',
  'match-over': 'The match is over.',
  paused: 'The match is paused.',
  'stale-prompt': 'The game moved on before that arrived.',
  'not-asked': 'It is not your move.',
  'wrong-move': 'That move does not answer what is being asked.',
  'card-not-held': 'You do not hold that card.',
  'not-playable': 'That card cannot be played by itself.',
  'not-a-combo': 'Those cards do not make a combo.',
  'nothing-to-clone': 'The top discard cannot be cloned.',
  'needs-dead-seat': 'That card needs a dead player.',
  'pile-too-small': 'That card needs two cards in the draw pile.',
  'bad-target': 'That player cannot be the target.',
  'bad-name': 'That card cannot be named.',
  'bad-revival': 'Choose one dead player to revive.',
  'bad-position': 'A kitten cannot go there.',
  'bad-order': 'Give each of the cards that you see one place.',
  'unused-field': 'The move has a field that it has no use for.',
  'not-host': 'Only the host may do that.',
  'already-started': 'The match has already started.',
  'too-few-players': 'A match needs at least two players.',
  'cannot-deal': 'These rules cannot be dealt to this many players.',
  'no-such-seat': 'Nobody sits there.',
  'not-due': 'The deadline has not passed.',
  'not-automated': 'A bot moves only for a bot or for a player who is away.',
  'newer-version': 'This match follows newer rules than this program knows. Upgrade Nine Lives.',
} as const;

export type RefusalCode = keyof typeof REFUSALS;

export interface Refusal {
  code: RefusalCode;
  message: string;
}

export const refusal = (code: RefusalCode, message: string = REFUSALS[code]): Refusal => ({ code, message });
