// Walks the engine's own statechart, with its own guards and actions, but without the snapshots that xstate makes at
// every step, which are much of a rollout's work. It holds no rule, and a test keeps it equal to `decide`.
import { type Decision, recorded } from '../../machine/decision.ts';
import { machine, type Trigger } from '../../machine/machine.ts';
import { type CommandOf, checkCommand, commandFacts } from '../../rules/commands.ts';
import type { Game } from '../../state/game.ts';

type Names = string | readonly string[] | undefined;
type WrittenArrow = string | { guard?: string; actions?: Names; target?: string };

interface WrittenState {
  entry?: Names;
  on?: Record<string, WrittenArrow | readonly WrittenArrow[]>;
  always?: WrittenArrow | readonly WrittenArrow[];
}

interface Moment {
  context: Decision;
  event: Trigger;
}

interface Arrow {
  guard: ((moment: Moment) => boolean) | undefined;
  /** Its own actions, and then those on entering its target. */
  actions: ((moment: Moment) => Decision)[];
  target: string | undefined;
}

const listOf = <Item>(items: Item | readonly Item[] | undefined) => [items ?? []].flat() as Item[];

function readChart() {
  const states = machine.config.states as Record<string, WrittenState>;
  const { guards, actions } = machine.implementations as unknown as {
    guards: Record<string, Arrow['guard']>;
    actions: Record<string, { assignment: Arrow['actions'][number] }>;
  };
  function arrowOf(written: WrittenArrow): Arrow {
    const { guard, actions: own, target } = typeof written === 'string' ? { target: written } : written;
    const names = [...listOf(own), ...listOf(target && states[target]?.entry)];
    return {
      guard: guard ? guards[guard] : undefined,
      actions: names.flatMap((name) => actions[name]?.assignment ?? []),
      target,
    };
  }
  return new Map(
    Object.entries(states).map(([name, { on = {}, always }]) => [
      name,
      {
        on: new Map(Object.entries(on).map(([type, arrows]) => [type, listOf(arrows).map(arrowOf)])),
        always: listOf(always).map(arrowOf),
      },
    ]),
  );
}

const CHART = /* @__PURE__ */ readChart();

/** What `decide` gives for a move that it accepts. Any other is an error. */
export function quickDecide(game: Game, command: CommandOf<'move'>): Pick<Decision, 'game' | 'events'> {
  const refused = checkCommand(game, command);
  let state = CHART.get(game.prompt?.kind ?? 'over');
  let arrows = state?.on.get(command.move.type);
  if (refused || !arrows) throw new Error(`A rollout's move was refused: ${refused?.code}`);

  const context = recorded({ game, events: [], halt: null }, command.at, commandFacts(game, command));
  const moment: Moment = { context, event: { type: command.move.type, command } };
  const isOpen = ({ guard }: Arrow) => !guard || guard(moment);
  for (let arrow = arrows.find(isOpen); arrow; arrow = arrows?.find(isOpen)) {
    for (const action of arrow.actions) moment.context = action(moment);
    if (arrow.target) state = CHART.get(arrow.target);
    arrows = state?.always;
  }
  return moment.context;
}
