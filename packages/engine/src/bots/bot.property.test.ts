import { deepStrictEqual } from 'node:assert';
import { BOT_LEVELS } from '@ninelives/events';
import { forEveryTable } from '../../test/properties.ts';
import { randomFrom, randomMatch } from '../../test/random-match.ts';
import { checkMove } from '../rules/moves.ts';
import { botInterruption, botMove } from './bot.ts';

forEveryTable('every level moves legally wherever a wild match goes, in turn and out of it', (settings) => {
  const random = randomFrom('bots');
  for (const { after } of randomMatch(settings)) {
    after.seats.forEach((known, seat) => {
      const choose = known.prompt?.seats.includes(seat) ? botMove : botInterruption;
      for (const move of BOT_LEVELS.flatMap((level) => choose(known, seat, level, random) ?? [])) {
        deepStrictEqual(checkMove(after.game, seat, move), null, JSON.stringify(move));
      }
    });
  }
});
