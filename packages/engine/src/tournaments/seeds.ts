// All of a tournament's chance follows from one secret, which is fixed before anyone enters and shown at the end.
import { commitmentOf, MAX_ROUNDS } from '@ninelives/events';
import { seedFromText } from '../chance/random.ts';

/** Every round, and a final. */
const CHAIN_LENGTH = MAX_ROUNDS + 1;

/** The seeds form a chain of hashes that is shown from its end, so each proves itself and gives away no later one. */
export function seatingSeed(secret: string, round: number): string {
  let seed = commitmentOf(secret);
  for (let link = CHAIN_LENGTH; link > round; link--) seed = commitmentOf(seed);
  return seed;
}

export const tournamentCommitment = (secret: string): string => seatingSeed(secret, 0);

/** The seed of the match at which these players sit, in this order. */
export const dealSeed = (secret: string, round: number, players: readonly string[]): string =>
  seedFromText(`${secret}:${round}:${players.join(',')}`);
