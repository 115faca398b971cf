import { checkMove, evolve, fold, legalMoves, redact } from '@ninelives/engine';
import { EDITION_IDS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { randomLog } from '../../../test/logs.ts';
import { usePlayText } from '../messages/index.ts';
import { offerFor } from './offers.tsx';

const words = { name: String, text: String, effect: String, effectText: String };

/** Every move that some series of clicks would send with these cards picked. */
function reachable(game, seat, picked) {
  const sent = [];
  const visited = new Set();
  const send = (move) => sent.push(move);

  function setStep(step) {
    if (visited.has(JSON.stringify(step))) return;
    visited.add(JSON.stringify(step));
    const t = usePlayText.in('en');
    const { actions, sheet } = offerFor({ game, seat, picked, putBack() {}, step, setStep, send, t, words });
    for (const action of actions) action.run?.();
    for (const name of sheet?.props.names ?? []) sheet.props.onName(name);
    sheet?.props.onConfirm?.();
    const { order = [], onOrder } = sheet?.props ?? {};
    for (const tapped of order) onOrder([tapped, ...order.filter((index) => index !== tapped)]);
  }

  setStep(null);
  return sent;
}

/** The game as each seat knew it whenever a prompt opened. */
function* situations(edition, seed) {
  const names = ['Ada', 'Bo', 'Cy', 'Di'];
  const [created, ...rest] = randomLog({ edition, names, seed });
  for (const seat of names.keys()) {
    let game = fold([redact(created, seat)]);
    for (const event of rest) {
      game = evolve(game, redact(event, seat));
      if (event.type === 'asked') yield { game, seat };
    }
  }
}

describe.each(EDITION_IDS)('what a player is offered in %s', (edition) => {
  it('reaches every legal move, and never one that would be refused', () => {
    const types = new Set();
    for (const { game, seat } of ['one', 'two'].flatMap((seed) => [...situations(edition, seed)])) {
      const legal = legalMoves(game, seat);
      const singles = game.hands[seat].map((card) => [card]);
      const picks = [[], ...singles, ...legal.flatMap(({ cards }) => (cards ? [cards] : []))];
      const offered = picks.flatMap((picked) => reachable(game, seat, picked));

      const spelled = new Set(offered.map(spell));
      expect(legal.filter((move) => !spelled.has(spell(move)))).toEqual([]);
      expect(offered.filter((move) => checkMove(game, seat, move))).toEqual([]);
      for (const { type } of offered) types.add(type);
    }
    expect([...types]).toEqual(
      expect.arrayContaining(['draw', 'play', 'nope', 'pass', 'defuse', 'explode', 'hide', 'give']),
    );
  });
});

const spell = (move) => JSON.stringify(move, Object.keys(move).sort());
