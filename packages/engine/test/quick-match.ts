// A random match on the whole state alone, with the checks that are cheap enough to run a million times.
import { isKitten } from '@ninelives/events';
import { pick } from '../src/chance/random.ts';
import { clockMove } from '../src/clock/timeouts.ts';
import { cardsInPlay } from '../src/editions/deal.ts';
import { decide } from '../src/machine/decide.ts';
import { PROMPTS } from '../src/prompts/index.ts';
import { checkMove } from '../src/rules/moves.ts';
import { isWindow } from '../src/rules/prompts.ts';
import { evolveAll, fold } from '../src/state/evolve.ts';
import { everyCardOf, insist } from './invariants.ts';
import { resampled } from './random-match.ts';

const MAX_MOVES = 20_000;
const CARDS_CONSIDERED = 6;

function chooseMove(game, random) {
  const { kind, seats } = game.prompt;
  const roll = random.below(20);
  if (kind === 'turn' && roll < 15) return { seat: game.turn, move: { type: 'draw' } };
  const seat = kind === 'turn' && roll === 19 ? random.below(game.seats.length) : pick(seats, random);
  if (kind !== 'turn' && roll === 0) return { seat, move: clockMove(game, seat) };
  // Listing every legal move would cost more than deciding one, so candidates are tried until one passes.
  const hand = game.hands[seat];
  const from = random.below(Math.max(1, hand.length - CARDS_CONSIDERED + 1));
  const move = pick(PROMPTS[kind].candidates(game, hand.slice(from, from + CARDS_CONSIDERED)), random);
  if (checkMove(game, seat, move)) return chooseMove(game, random);
  return { seat, move: resampled(game, seat, move, random) };
}

/** Most moves of a large table are passes. All but the last of a window change nothing, so they are only folded in. */
function afterOthersPass(game, last) {
  const others = game.prompt.seats.filter((seat) => seat !== last);
  const passes = others.map((seat, index) => ({ seq: game.seq + 1 + index, at: 0, type: 'passed', seat }));
  return passes.length > 0 ? evolveAll(game, passes) : game;
}

function check(game, cards, kittensToSpare) {
  let count = game.drawPile.length + game.discard.length + game.putAway.length + game.kittens + game.laidOut.length;
  for (const hand of game.hands) count += hand.length;
  insist(count === cards, game, 'the number of cards has changed');
  const living = game.seats.length - game.dead.length;
  let kittens = game.kittens;
  for (const card of game.drawPile) if (isKitten(card)) kittens++;
  insist(kittens === living - 1 + kittensToSpare, game, 'kittens are not living seats − 1');
  insist(!game.dead.includes(game.turn) && game.owed >= 1, game, 'no living seat owes a turn');
  insist(living === 1 ? game.winner === game.turn : game.prompt?.seats.length > 0, game, 'nobody is asked');
}

/** Plays a match from its `created` event to its end, and gives each decision's events to `see`. Throws at the first thing that is wrong. */
export function quickMatch(created, random, see) {
  let game = fold([created]);
  const run = (command) => {
    const outcome = decide(game, command);
    insist(
      !outcome.refused,
      game,
      outcome.refused && `${JSON.stringify(command)} was refused: ${outcome.refused.code}`,
    );
    game = outcome.game;
    see(outcome.events);
  };
  const guest = (seat) => ({ at: 0, name: 'Cat', player: `p${seat}` });
  const early = [...Array(created.seats - 1).keys()];
  game = evolveAll(
    game,
    early.map((seat) => ({ seq: 2 + seat, type: 'joined', seat, ...guest(seat) })),
  );
  run({ type: 'join', ...guest(early.length) });
  const cards = cardsInPlay(game.ruleset, created.seats);
  const kittensToSpare = game.ruleset.imploding && created.seats === 2 ? 1 : 0;
  const fullHands = game.hands.every((hand) => hand.length === game.ruleset.handSize + 1);
  insist(fullHands, game, 'a hand is short');

  for (let moves = 0; game.prompt; moves++) {
    insist(moves < MAX_MOVES, game, 'the match does not end');
    const { seat, move } = chooseMove(game, random);
    if (move.type === 'pass' && isWindow(game.prompt.kind)) game = afterOthersPass(game, seat);
    run({ type: 'move', at: 0, seat, prompt: game.prompt.id, move, by: 'player' });
    check(game, cards.length, kittensToSpare);
  }
  insist(`${everyCardOf(game).sort()}` === `${cards.sort()}`, game, 'a card was made or lost');
}
