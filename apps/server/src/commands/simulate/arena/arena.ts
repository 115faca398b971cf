import { START_OF_SERIES, seedFromText } from '@ninelives/engine';
import type { BotLevel, RulesChoice, Signer } from '@ninelives/events';
import { type Occupant, type Played, playMatch } from './match.ts';
import { ProgramPlayer } from './player.ts';
import { type Judged, judgeLead, judgeWinRate, type Shares } from './verdict.ts';

export type Opponent = BotLevel | { command: string };

export interface Arena extends RulesChoice {
  /** Commands. Each is measured by itself, against the same opponents and on the same deals. */
  programs: readonly string[];
  /** Those in the other seats, in the order of play after the program. */
  opponents: readonly Opponent[];
  deals: number;
  seed: string;
  moveMs: number;
}

export interface Measured {
  command: string;
  matches: number;
  wins: number;
  forfeits: number;
  /** Matches in which an opposing program forfeited. */
  opponentForfeits: number;
  winRate: Judged;
  /** Over the first program, for each of the others. */
  lead?: Judged;
}

export interface Witness {
  signer: Signer;
  /** `commands` has the program in each seat, or null. */
  onMatch(id: string, played: Played, commands: readonly (string | null)[]): void;
}

export const letterOf = (program: number): string => String.fromCharCode('A'.charCodeAt(0) + program);

/** The table with the program in `seat`, and its opponents in their order after it. */
function seatAround(seat: number, program: number, { programs, opponents, moveMs }: Arena): Occupant[] {
  const order = [{ command: programs[program] ?? '' }, ...opponents];
  const seated = order.map((one, place): Occupant => {
    if (typeof one === 'string') return one;
    const name = place === 0 ? `Program ${letterOf(program)}` : `Opponent ${place}`;
    return { name, player: new ProgramPlayer(one.command, (seat + place) % order.length, moveMs) };
  });
  return [...seated.slice(order.length - seat), ...seated.slice(0, order.length - seat)];
}

/** Plays every deal from every seat. Each seat gets new processes, so that none can remember a deal's cards. */
async function measure(arena: Arena, program: number, { signer, onMatch }: Witness) {
  const { edition, packs, houseRules, programs, opponents, deals, seed } = arena;
  const seats = opponents.length + 1;
  const run = seedFromText(JSON.stringify([edition, packs, houseRules, programs, opponents, seed])).slice(0, 8);
  const winsByDeal = Array.from({ length: deals }, () => ({ won: 0, atWorst: 0, atBest: 0 }));
  const counts = { matches: deals * seats, wins: 0, forfeits: 0, opponentForfeits: 0 };

  for (let seat = 0; seat < seats; seat++) {
    const occupants = seatAround(seat, program, arena);
    const players = occupants.map((occupant) => (typeof occupant === 'string' ? null : occupant.player));
    const commands = players.map((player) => player?.command ?? null);
    try {
      for (const [deal, wins] of winsByDeal.entries()) {
        const match = `sim-${run}-${String(deal + 1).padStart(6, '0')}-${letterOf(program)}${seat}`;
        const cards = { edition, packs, houseRules, seed: seedFromText(`match:${deal}:${seed}`) };
        const played = await playMatch({ ...cards, match, at: START_OF_SERIES }, occupants, signer);
        const won = Number(played.winner === seat);
        const isPlayedOut = played.forfeits.length === 0;
        wins.won += won;
        wins.atWorst += isPlayedOut ? won : 0;
        wins.atBest += isPlayedOut ? won : 1;
        counts.wins += won;
        counts.forfeits += Number(played.forfeits.some((forfeit) => forfeit.seat === seat));
        counts.opponentForfeits += Number(played.forfeits.some((forfeit) => forfeit.seat !== seat));
        onMatch(match, played, commands);
      }
    } finally {
      await Promise.all(players.map((player) => player?.close()));
    }
  }
  const sharesOf = (kind: keyof Shares) => winsByDeal.map((wins) => wins[kind] / seats);
  return { counts, shares: { won: sharesOf('won'), atWorst: sharesOf('atWorst'), atBest: sharesOf('atBest') } };
}

export async function playArena(arena: Arena, witness: Witness): Promise<Measured[]> {
  const results: Measured[] = [];
  let first: Shares | undefined;
  for (const [program, command] of arena.programs.entries()) {
    const { counts, shares } = await measure(arena, program, witness);
    const winRate = judgeWinRate(shares, arena.opponents.length + 1);
    results.push({ command, ...counts, winRate, lead: first && judgeLead(shares, first) });
    first ??= shares;
  }
  return results;
}
