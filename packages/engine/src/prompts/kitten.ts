import { type Fact, type MoveOf, type Refusal, refusal } from '@ninelives/events';
import { pick } from '../chance/random.ts';
import { checkHeld } from '../rules/plays.ts';
import { explode } from '../rules/turns.ts';
import type { Game } from '../state/game.ts';
import { isAlive } from '../state/seats.ts';
import { type PromptRule, theActor } from './prompt.ts';

type Save = MoveOf<'defuse'>;

function checkSave(game: Game, seat: number, { card, revive }: Save): Refusal | null {
  const { saver, revival } = game.ruleset;
  const unheld = checkHeld(game, seat, [card ?? saver]);
  if (unheld) return unheld;
  if (card === 'clone' && game.discard.at(-1) !== 'zombie-kitten') {
    return refusal('nothing-to-clone', 'A Clone saves you only while a Zombie Kitten is the top discard.');
  }
  if (!revival || game.dead.length === 0) {
    return revive === undefined ? null : refusal('unused-field', 'Nobody can be revived.');
  }
  return revive !== undefined && !isAlive(game, revive) ? null : refusal('bad-revival');
}

function saveFacts(game: Game, seat: number, { card, revive }: Save): Fact[] {
  const defused: Fact = { type: 'defused', seat, card: card ?? game.ruleset.saver };
  return revive === undefined ? [defused] : [defused, { type: 'revived', seat: revive, reviver: seat }];
}

/** The real saver is listed before a Clone. */
function conceivableSaves(game: Game): Save[] {
  const revivable = game.ruleset.revival ? game.dead.toSorted((one, other) => one - other) : [];
  if (revivable.length === 0) return [{ type: 'defuse' }, { type: 'defuse', card: 'clone' }];
  return [
    ...revivable.map((revive): Save => ({ type: 'defuse', revive })),
    ...revivable.map((revive): Save => ({ type: 'defuse', card: 'clone', revive })),
  ];
}

export const kitten: PromptRule = {
  asks: theActor,
  answers: { defuse: { check: checkSave, facts: saveFacts }, explode: { facts: explode } },
  candidates: (game) => [...conceivableSaves(game), { type: 'explode' }],
  onTimeout(game, seat, random) {
    const saves = conceivableSaves(game).filter((save) => checkSave(game, seat, save) === null);
    // The card is the first that works, and the choice that remains is whom to revive.
    const withFirstCard = saves.filter((save) => save.card === saves[0]?.card);
    return saves.length > 0 ? pick(withFirstCard, random) : { type: 'explode' };
  },
};
