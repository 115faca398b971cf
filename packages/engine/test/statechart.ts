import { promptKindSchema } from '@ninelives/events';

const RESTING = [...promptKindSchema.options, 'lobby', 'over'];

function arrow(state, { eventType, guard, actions, target = [state] }, choices) {
  const condition = guard ?? (choices.length > 1 && 'else');
  const label = [eventType, condition && `[${condition}]`, ...actions.map((action) => `/ ${action}`)];
  return [`${state.key} --> ${target[0].key}`, label.filter(Boolean).join(' ')].filter(Boolean).join(' : ');
}

const arrowsFrom = (state) =>
  [...state.transitions.values(), state.always ?? []].flatMap((choices) =>
    choices.map((transition) => arrow(state, transition, choices)),
  );

/** The machine as a Mermaid state diagram. */
export function statechartOf(machine) {
  const states = Object.values(machine.root.states);
  const lines = [
    '[*] --> lobby',
    ...states.filter(({ entry }) => entry.length > 0).map(({ key, entry }) => `${key} : ${key} / ${entry.join(', ')}`),
    ...states.flatMap(arrowsFrom),
    'classDef resting fill:#ffd75e,color:#000',
    `class ${RESTING.join(',')} resting`,
  ];
  return ['stateDiagram-v2', ...lines.map((line) => `  ${line}`)].join('\n');
}
