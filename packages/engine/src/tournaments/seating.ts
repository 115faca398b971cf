// Anyone can seat a round again from what is published, so a change to the outcome here would make old ones look forged.
import { MIN_SEATS, type Round } from '@ninelives/events';
import { randomStream, shuffled } from '../chance/random.ts';
import { spreadOut } from './spread-out.ts';
import { inOrderOfMerit, type PlayedRound } from './standings.ts';

/** As few tables as hold everyone, the larger first. Nobody sits alone, so an odd field of pairs has a table of three. */
export function tableSizesFor(players: number, seats: number): number[] {
  const tables = Math.min(Math.ceil(players / seats), Math.floor(players / MIN_SEATS));
  return Array.from({ length: tables }, (_, table) => Math.floor(players / tables) + Number(table < players % tables));
}

/** How often each two of the players have shared a table, as a square of their indices. */
function meetingsOf(players: readonly string[], rounds: readonly PlayedRound[]): number[][] {
  const indices = new Map(players.map((player, index) => [player, index]));
  const meetings = players.map(() => players.map(() => 0));
  for (const table of rounds.flatMap(({ tables }) => tables)) {
    const present = table.players.flatMap((player) => indices.get(player) ?? []);
    for (const one of present) {
      const row = meetings[one] ?? [];
      for (const other of present) if (other !== one) row[other] = (row[other] ?? 0) + 1;
    }
  }
  return meetings;
}

export type Draw = Pick<Round, 'seed' | 'seats' | 'final' | 'field'>;

/** The players of each table, by seat. The leaders' table is first, and lots settle ties and the order of seats. */
export function seatRound({ seed, seats, final, field }: Draw, earlier: readonly PlayedRound[]): string[][] {
  const lots = shuffled(field.toSorted(), randomStream(seed, 'lots'));
  const ranking = inOrderOfMerit(lots, earlier).map(({ player }) => player);
  const chairs = randomStream(seed, 'chairs');
  if (final) return [shuffled(ranking.slice(0, seats), chairs)];

  const sizes = tableSizesFor(ranking.length, seats);
  const byStanding = sizes.flatMap((size, table) => Array<number>(size).fill(table));
  const tableOf = spreadOut(byStanding, meetingsOf(ranking, earlier), randomStream(seed, 'search'));
  // Tables are numbered by their best player, wherever the swaps have left that one.
  return [...new Set(tableOf)].map((table) =>
    shuffled(
      ranking.filter((_, index) => tableOf[index] === table),
      chairs,
    ),
  );
}
