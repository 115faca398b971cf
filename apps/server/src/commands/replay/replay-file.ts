import { actionsOf, evolve, fold, type Game, ImpossibleEvent, positionOf, redact, viewOf } from '@ninelives/engine';
import { type MatchEvent, printable } from '@ninelives/events';
import { UserError } from '../../platform/errors.ts';
import { verifyNatively } from '../../platform/signing/native.ts';
import { loadLog } from '../log-input.ts';
import { reportUnsound } from '../soundness.ts';
import { cardsInWords, nameOf } from '../words.ts';
import { sentenceOf } from './sentences.ts';

/** The hands and the piles, as far as the viewer knows them. */
const tableInWords = (game: Game): string[] => [
  ...game.hands.map(
    (hand, seat) => `${nameOf(game, seat)}${game.dead.includes(seat) ? ' (dead)' : ''}: ${cardsInWords(hand)}`,
  ),
  `Draw pile, from the top: ${cardsInWords(game.drawPile)}`,
  `Discard pile, from the top: ${cardsInWords(game.discard.toReversed())}`,
];

interface Options {
  at?: number;
  seat?: number;
  json?: boolean;
}

/** Tells events until one of them cannot have happened. What follows from an action is indented under it. */
function tell(events: readonly MatchEvent[]): { game: Game | null; story: string[] } {
  let game: Game | null = null;
  const story: string[] = [];
  const openings = new Set(actionsOf(events).map(({ from }) => from));
  try {
    for (const event of events) {
      const after: Game = game ? evolve(game, event) : fold([event]);
      const indent = openings.has(event.seq) ? '  ' : '    ';
      story.push(`${String(event.seq).padStart(4)}${indent}${sentenceOf(event, game ?? after)}`);
      game = after;
    }
  } catch (error) {
    if (!(error instanceof ImpossibleEvent)) throw error;
  }
  return { game, story };
}

function linesOf(events: readonly MatchEvent[], { at, seat, json }: Options): string[] {
  const past = events.slice(0, at);
  const { game, story } = tell(seat === undefined ? past : past.map((event) => redact(event, seat)));
  if (!game) return [];
  if (!json) return at === undefined ? story : [...story, '', ...tableInWords(game)];
  // It prints nothing rather than the position of another step, or one with its unknown cards left out.
  if (story.length < (at ?? 0) || (seat === undefined && game.seed === null)) return [];
  return [JSON.stringify(seat === undefined ? positionOf(game) : viewOf(game, seat in game.seats ? seat : null))];
}

function checkOptions(events: readonly MatchEvent[], { at, seat }: Options): void {
  if (at !== undefined && at > events.length) throw new UserError(`--at ${at}: the log ends at event ${events.length}`);
  const seats = fold(events).seats.length;
  if (seat !== undefined && seat >= seats) {
    throw new UserError(`--seat ${seat}: the match has ${seats} seats, which count from 0`);
  }
}

export async function replayFile(file: string, options: Options): Promise<void> {
  const log = await loadLog(file);
  const verification = verifyNatively(log);
  if (verification.sound) checkOptions(log.events, options);
  const lines = linesOf(log.events, options);
  if (lines.length > 0) console.log(lines.map(printable).join('\n'));
  if (!verification.sound) reportUnsound(file, log, verification);
}
