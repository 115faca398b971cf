import type { NewTournament, Tournament, TournamentCommand, TournamentList } from '@ninelives/events';
import { route } from '../http/http.ts';
import type { ClientParts } from '../parts.ts';
import { entropyToSend } from '../records/entropy.ts';
import type { TournamentCheck } from './check.ts';
import { LiveTournament } from './live-tournament.ts';

/** Tournaments. Every call but `create` is safe to repeat, and is repeated if a node fails. */
export class Tournaments {
  readonly #parts: ClientParts;

  constructor(parts: ClientParts) {
    this.#parts = parts;
  }

  /** The caller is its organiser, and must `enter` too in order to play. */
  create(settings: NewTournament): Promise<Tournament> {
    return this.#parts.http.json('POST', '/api/tournaments', { body: settings });
  }

  list(): Promise<TournamentList> {
    return this.#parts.http.json('GET', '/api/tournaments');
  }

  get(id: string): Promise<Tournament> {
    return this.#parts.http.json('GET', route`/api/tournaments/${id}`);
  }

  /** Follows the standings and the tables. Close it when done. */
  connect(id: string): LiveTournament {
    return new LiveTournament(id, this.#parts);
  }

  /** Resolves with the tournament after the command. */
  send(id: string, command: TournamentCommand): Promise<Tournament> {
    const call = { body: command, repeatable: true };
    return this.#parts.http.json('POST', route`/api/tournaments/${id}/commands`, call);
  }

  /** Notes the tournament's commitment, and only then sends fresh entropy, which goes into each of the player's deals. */
  async enter(id: string, invitation?: string): Promise<Tournament> {
    const { records } = this.#parts;
    const { commitment, you } = await this.get(id);
    const own = entropyToSend(records, { id, commitment }, you);
    const after = await this.send(id, { type: 'enter', invitation, entropy: own?.entropy });
    if (own) records.updateAs(own.player, id, () => ({ entropyTaken: after.you.entropy === own.entropy }));
    return after;
  }

  /** The standings, as the text of a CSV file. */
  csv(id: string): Promise<string> {
    return this.#parts.http.text('GET', route`/api/tournaments/${id}/standings.csv`);
  }

  /** Seats every round again from its seed, verifies every log, and counts the standings again. */
  async check(tournament: Tournament, progress?: (done: number) => void): Promise<TournamentCheck> {
    const { http, records } = this.#parts;
    const { checkTournament } = await import('../checks.ts');
    const log = (match: string) => http.text('GET', route`/api/matches/${match}/log`);
    return checkTournament(tournament, { records, log, progress });
  }
}
