import {
  type Command,
  create,
  dueCommand,
  finishingOrder,
  foldPerspectives,
  freeBotName,
  type MatchSettings,
  type Perspectives,
  PROGRAM_ID_PREFIX,
} from '@ninelives/engine';
import { type BotLevel, chainOf, DEFAULT_CLOCK, type MatchEvent, type Signer } from '@ninelives/events';
import { Proposal } from '../../../matches/proposal.ts';
import { nativeHmac } from '../../../platform/signing/native.ts';
import type { ProgramPlayer } from './player.ts';
import { Forfeit } from './program.ts';

export type Occupant = BotLevel | { name: string; player: ProgramPlayer };
type Settings = Omit<MatchSettings, 'seats' | 'clock' | 'visibility' | 'host'>;

export interface Played {
  log: MatchEvent[];
  /** The best placed seat that did not forfeit, or null if all did. */
  winner: number | null;
  forfeits: { seat: number; seq: number; reason: string }[];
}

function obey(match: Proposal, command: Command | null): void {
  const refused = command ? match.decide(command)?.code : 'nothing is due';
  if (refused) throw new Error(`The match could not go on after event ${match.game.seq}: ${refused}`);
}

/** Nobody adds entropy, so the seed alone decides the cards of each seat, whoever sits there. */
function deal(settings: Settings, occupants: readonly Occupant[], signer: Signer): Proposal {
  const { at, seed } = settings;
  const writer = { match: settings.match, link: chainOf(seed, nativeHmac), signer };
  const table = { seats: occupants.length, clock: DEFAULT_CLOCK, visibility: 'public', host: null } as const;
  const created = writer.link('', create({ ...settings, ...table }));
  const match = new Proposal(writer, foldPerspectives([created]), created.hash);
  match.events.push(created);
  for (const [seat, occupant] of occupants.entries()) {
    if (typeof occupant === 'string')
      obey(match, { type: 'add-bot', at, name: freeBotName(match.game), level: occupant });
    else obey(match, { type: 'join', at, name: occupant.name, player: `${PROGRAM_ID_PREFIX}${seat}` });
  }
  return match;
}

/** Built-in bots may play out of turn before a program takes its own. Any other prompt is answered in seat order. */
const interruptionOf = (table: Perspectives, at: number) =>
  table.game.prompt?.kind === 'turn' ? dueCommand(table, at) : null;

/** Plays a match to its end. A seat that forfeits is left to a built-in bot, so the log is whole and sound. */
export async function playMatch(settings: Settings, occupants: readonly Occupant[], signer: Signer): Promise<Played> {
  const match = deal(settings, occupants, signer);
  const players = occupants.map((occupant) => (typeof occupant === 'string' ? null : occupant.player));
  const forfeits: Played['forfeits'] = [];

  for (let seat = match.game.prompt?.seats[0]; seat !== undefined; seat = match.game.prompt?.seats[0]) {
    // The log's clock does not follow the real one, so that a run repeats byte for byte.
    const at = Math.max(match.game.at, match.game.askedAt + DEFAULT_CLOCK.botMs);
    const player = players[seat];
    const automatic = player ? interruptionOf(match.perspectives, at) : dueCommand(match.perspectives, at);
    if (automatic || !player) {
      obey(match, automatic);
      continue;
    }
    try {
      await player.move(match, at);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      forfeits.push({ seat, seq: match.game.seq, reason: error.message });
      players[seat] = null;
      match.replace(at, seat, 'removed');
    }
  }

  for (const player of players) player?.finish(match);
  const best = finishingOrder(match.game).find((seat) => !forfeits.some((forfeit) => forfeit.seat === seat));
  return { log: match.events, winner: best ?? null, forfeits };
}
