import { deepStrictEqual } from 'node:assert';
import { forEveryTable } from '../../../test/properties.ts';
import { randomMatch } from '../../../test/random-match.ts';
import { quickDecide } from './quick-decide.ts';

forEveryTable('walking the statechart gives the events and the state that xstate gives', (settings) => {
  for (const { before, command, events, after } of randomMatch(settings)) {
    if (command.type !== 'move') continue;
    const walked = quickDecide(before.game, { ...command, at: events[0].at });
    deepStrictEqual([walked.events, walked.game], [events, after.game]);
  }
});
