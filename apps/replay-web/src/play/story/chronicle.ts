import { actionsOf, evolve, type Game, type Scene, scenesOf, type Viewer, worthTelling } from '@ninelives/engine';
import type { UnchainedEvent } from '@ninelives/events';

/** The scenes that are known to have led to `game`, with no gap. */
export interface Chronicle {
  game: Game;
  scenes: readonly Scene[];
}

/** Carries a chronicle on to `game`. `events` is the whole log, or else whatever came last. */
export function caughtUp(known: Chronicle | null, game: Game, events: readonly UnchainedEvent[]): Chronicle {
  const fresh = events.filter(({ seq }) => seq > (known?.game.seq ?? Infinity));
  if (!known || fresh[0]?.seq !== known.game.seq + 1) {
    return { game, scenes: events[0]?.type === 'created' ? scenesOf(events) : [] };
  }
  let before = known.game;
  const added = fresh.map((event) => {
    const scene = { event, before };
    before = evolve(before, event);
    return scene;
  });
  return { game, scenes: [...known.scenes, ...added] };
}

/** One paragraph of the story: an action, or a run of other players' draws that showed nothing. */
export interface Passage {
  /** Its first and last event. */
  from: number;
  to: number;
  scenes: readonly Scene[];
  /** The seats that drew, if it is such a run. */
  drawers?: number[];
  isYours: boolean;
}

function concerns({ event }: Scene, you: Viewer): boolean {
  return ('seat' in event && event.seat === you) || ('target' in event && event.target === you);
}

function quietDrawer([scene, ...rest]: readonly Scene[]): number | undefined {
  if (scene?.event.type !== 'drew' || rest.length > 0) return undefined;
  const { seat, card, by } = scene.event;
  return card === undefined && by !== 'clock' ? seat : undefined;
}

/** The story since the deal. Draws in a row share a line, or at a large table they would push out all that matters. */
export function passagesOf(scenes: readonly Scene[], you: Viewer): Passage[] {
  const first = scenes[0]?.event.seq ?? 0;
  const passages: Passage[] = [];
  for (const { from, to } of actionsOf(scenes.map(({ event }) => event))) {
    const whole = scenes.slice(from - first, to - first + 1);
    if (whole.at(-1)?.before.status === 'lobby') continue;
    const told = worthTelling(whole).filter(({ event }) => event.type !== 'sealed');
    const drawer = quietDrawer(told);
    const last = passages.at(-1);
    if (drawer !== undefined && last?.drawers && !last.drawers.includes(drawer)) {
      last.drawers.push(drawer);
      last.to = to;
    } else {
      const isYours = told.some((scene) => concerns(scene, you));
      passages.push({ from, to, scenes: told, isYours, ...(drawer !== undefined && { drawers: [drawer] }) });
    }
  }
  return passages;
}

/** The events of the action under way, or of the last one. A hiding keeps the saving before it in view. */
export function latestAction(scenes: readonly Scene[]): UnchainedEvent[] {
  const events = scenes.map(({ event }) => event);
  const [previous, last = previous] = actionsOf(events).slice(-2);
  const isHiding = events.some(({ seq, type }) => seq === last?.from && type === 'hid');
  const from = (isHiding ? previous : last)?.from ?? 0;
  return events.filter(({ seq }) => seq >= from);
}
