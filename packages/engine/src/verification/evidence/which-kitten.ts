import { isKitten, type MatchEvent } from '@ninelives/events';
import { depthDrawn } from '../../knowledge/pile.ts';
import type { Scene } from '../../story/scenes.ts';
import { type Inquiry, type Remark, remark } from './inquiry.ts';

/** The card at `depth` in the pile as it was after event `seq`. */
export interface KittenInQuestion {
  seq: number;
  depth: number;
  said: Remark;
}

const drawsKitten = ({ event }: Scene) => event.type === 'drew' && isKitten(event.card);

function drawn({ game }: Inquiry, scene: Scene<MatchEvent> | undefined): KittenInQuestion | null {
  if (scene?.event.type !== 'drew') return null;
  const { event, before } = scene;
  const said = remark(game, 'kitten.drawn', { seat: event.seat }, event.seq);
  return { seq: before.seq, depth: depthDrawn(event, before.drawPile), said };
}

/** The kitten that a player means who points at this action. */
export function kittenInQuestion(inquiry: Inquiry): KittenInQuestion | null {
  const { game, scenes, disputed, action, seat } = inquiry;
  const [first] = disputed;
  if (!first) return null;
  const { event, before } = first;
  if (event.type === 'hid' && event.seat !== seat) {
    const said = remark(game, 'kitten.hidden', { seat: event.seat }, event.seq);
    return { seq: event.seq, depth: Math.min(...(event.positions ?? [0])), said };
  }
  if (before.kittens > 0) return drawn(inquiry, scenes.slice(0, action.from - 1).findLast(drawsKitten));
  if (disputed.some(drawsKitten)) return drawn(inquiry, disputed.find(drawsKitten));

  // What the action was chosen against is the pile before the action disturbed it.
  const change = disputed.find((scene) => scene.event.type === 'drew' || scene.event.type === 'shuffled');
  const { seq, drawPile } = change?.before ?? scenes[action.to]?.before ?? game;
  const depth = drawPile.findIndex(isKitten);
  return depth === -1 ? null : { seq, depth, said: remark(game, 'kitten.nearest', { place: depth + 1 }) };
}
