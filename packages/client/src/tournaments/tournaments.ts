import type { NewTournament, Tournament, TournamentCommand, TournamentList } from '@ninelives/events';
import { clientError } from '../errors.ts';
import { route } from '../http/http.ts';
import { randomHex } from '../random.ts';
import type { RoomSurroundings } from '../rooms/surroundings.ts';
import type { TournamentCheck } from './check.ts';
import { LiveTournament } from './live-tournament.ts';

const ENTROPY_BYTES = 16;

/** Tournaments. Every call but `create` is safe to repeat, and is repeated if a node fails. */
export class Tournaments {
  readonly #surroundings: RoomSurroundings;

  constructor(surroundings: RoomSurroundings) {
    this.#surroundings = surroundings;
  }

  /** The caller is its organiser, and must `enter` too in order to play. */
  create(settings: NewTournament): Promise<Tournament> {
    return this.#surroundings.http.json('POST', '/api/tournaments', { body: settings });
  }

  list(): Promise<TournamentList> {
    return this.#surroundings.http.json('GET', '/api/tournaments');
  }

  get(id: string): Promise<Tournament> {
    return this.#surroundings.http.json('GET', route`/api/tournaments/${id}`);
  }

  /** Follows the standings and the tables. Close it when done. */
  connect(id: string): LiveTournament {
    return new LiveTournament(id, this.#surroundings);
  }

  /** Resolves with the tournament after the command. */
  send(id: string, command: TournamentCommand): Promise<Tournament> {
    const call = { body: command, repeatable: true };
    return this.#surroundings.http.json('POST', route`/api/tournaments/${id}/commands`, call);
  }

  /** Notes the tournament's commitment, and only then sends fresh entropy, which goes into each of the player's deals. */
  async enter(id: string, invitation?: string): Promise<Tournament> {
    const { records } = this.#surroundings;
    const { commitment, you } = await this.get(id);
    const known = records.get(id);
    if (known?.commitment && known.commitment !== commitment) throw clientError('commitment-changed');
    if (you.player === null || you.entropy !== null) return this.send(id, { type: 'enter', invitation });

    const entropy = (known?.player === you.player && known.entropy) || randomHex(ENTROPY_BYTES);
    records.updateAs(you.player, id, () => ({ commitment, entropy, entropyTaken: false }));
    const after = await this.send(id, { type: 'enter', invitation, entropy });
    records.updateAs(you.player, id, () => ({ entropyTaken: after.you.entropy === entropy }));
    return after;
  }

  /** The standings, as the text of a CSV file. */
  csv(id: string): Promise<string> {
    return this.#surroundings.http.text('GET', route`/api/tournaments/${id}/standings.csv`);
  }

  /** Seats every round again from its seed, verifies every log, and counts the standings again. */
  async check(tournament: Tournament, progress?: (done: number) => void): Promise<TournamentCheck> {
    const { http, records } = this.#surroundings;
    const { checkTournament } = await import('../checks.ts');
    const log = (match: string) => http.text('GET', route`/api/matches/${match}/log`);
    return checkTournament(tournament, { records, log, progress });
  }
}
