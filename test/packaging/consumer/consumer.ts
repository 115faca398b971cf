// A stranger's program. Each expected error proves that a type is real, and has not decayed to `any`.
import { Client, type MatchState, NineLivesError } from 'ninelives/client';
import { fold, type Game, readLog, verifyLog, viewOf } from 'ninelives/engine';
import { type Move, moveSchema, type View, viewSchema } from 'ninelives/events';

export async function review(url: string, match: string): Promise<{ sound: boolean; winner: number | null }> {
  const log = readLog(new TextEncoder().encode(await new Client({ url }).log(match)));
  const view: View = viewSchema.parse(viewOf(fold(log.events), null));
  return { sound: verifyLog(log).sound, winner: view.winner };
}

export async function mistakes(client: Client, state: MatchState, game: Game, error: unknown): Promise<unknown[]> {
  // @ts-expect-error: no such edition
  await client.createMatch({ edition: 'chess', seats: 2 });
  // @ts-expect-error: no such card
  const move: Move = { type: 'give', card: 'joker' };
  // @ts-expect-error: a parsed move is no number
  const parsed: number = moveSchema.parse(move);
  // @ts-expect-error: a seat is no text
  const turn: string = game.turn;
  // @ts-expect-error: a view has no seed
  for await (const { seed } of client.connect('id')) return [seed];
  // @ts-expect-error: there may be no view yet
  return [parsed, turn, state.view.hand, error instanceof NineLivesError && error.code];
}
