import type {
  Account,
  Annotation,
  BotLevel,
  Edition,
  EditionId,
  Invitation,
  Leaderboard,
  MatchEvent,
  MatchPage,
  MatchQuery,
  MatchResult,
  Motion,
  NewMatch,
  Player,
  Profile,
  QuickMatch,
  Receipt,
  TokenReplacement,
  View,
} from '@ninelives/events';
import { Accounts } from './accounts.ts';
import { Disputes } from './audit/disputes.ts';
import { Moderation } from './audit/moderation.ts';
import { noticingKey, type PlayerVerification } from './audit/notices.ts';
import { Desk } from './desk.ts';
import { clientError, NineLivesError } from './errors.ts';
import { Credentials } from './http/credentials.ts';
import { Http, route } from './http/http.ts';
import { Nodes } from './http/nodes.ts';
import { LiveMatch } from './live/live-match.ts';
import { Notes } from './notes.ts';
import { randomHex } from './random.ts';
import { join } from './records/joining.ts';
import type { PlayerRecord } from './records/record.ts';
import { Records } from './records/records.ts';
import { ServerKeys } from './records/server-keys.ts';
import type { RecordStorage } from './records/shelf.ts';
import { Witness } from './records/witness.ts';
import { LiveAttention } from './rooms/live-attention.ts';
import { Rooms } from './rooms/rooms.ts';
import { Tournaments } from './tournaments/tournaments.ts';

export interface ClientOptions {
  /** The server's address, or those of several of its nodes. */
  url: string | readonly string[];
  /** Without one, the client is a spectator until `signUp`. */
  token?: string | null;
  /** A member's token that lets a spectator's sockets into an invite-only server, and shows nothing of that member's. */
  pass?: string;
  /** Keeps the player's record of each match. By default that lasts as long as the client. */
  storage?: RecordStorage;
}

const QUICK_MATCH_ATTEMPTS = 20;

/** One player's, or a spectator's, way into a Nine Lives server. Every failure is a `NineLivesError`. */
export class Client {
  readonly accounts: Accounts;
  readonly desk: Desk;
  readonly disputes: Disputes;
  readonly moderation: Moderation;
  readonly notes: Notes;
  readonly rooms: Rooms;
  readonly tournaments: Tournaments;
  readonly #nodes: Nodes;
  readonly #credentials: Credentials;
  readonly #http: Http;
  readonly #records: Records;
  readonly #keys: ServerKeys;
  #replacementKey: string | undefined;

  constructor({ url, token = null, pass, storage }: ClientOptions) {
    this.#nodes = new Nodes(url);
    this.#credentials = new Credentials(token, pass);
    this.#http = new Http(this.#nodes, this.#credentials);
    this.#records = new Records(storage);
    this.#keys = new ServerKeys(this.#nodes.name, storage);
    this.accounts = new Accounts(this.#http, this.#credentials);
    this.desk = new Desk(this.#http, this.#credentials);
    this.moderation = new Moderation(this.#http);
    this.notes = new Notes(this.#http);
    const parts = { http: this.#http, nodes: this.#nodes, credentials: this.#credentials, records: this.#records };
    this.rooms = new Rooms(parts);
    this.tournaments = new Tournaments(parts);
    this.disputes = new Disputes(this.#http, (match) => this.receipt(match));
  }

  get token(): string | null {
    return this.#credentials.token;
  }

  /** Live matches connect again with the new token. */
  setToken(token: string | null): void {
    this.#credentials.set(token);
  }

  /** Makes a guest account, and acts as it from here on. */
  signUp(name: string): Promise<Account> {
    return this.#credentials.adopt(this.#http.json('POST', '/api/players', { body: { name }, token: null }));
  }

  me(): Promise<Player> {
    return this.#http.json('GET', '/api/me');
  }

  rename(name: string): Promise<Player> {
    return this.#http.json('PATCH', '/api/me', { body: { name }, repeatable: true });
  }

  /** The old token stops working everywhere, and this client goes on with the new one. If it fails, call it again. */
  replaceToken({ key, keepRecovery }: TokenReplacement = {}): Promise<Account> {
    this.#replacementKey ??= randomHex(24);
    const call = { body: { key: key ?? this.#replacementKey, keepRecovery }, token: this.token, repeatable: true };
    return this.#credentials.adopt(this.#http.json('POST', '/api/me/token', call));
  }

  /** Marks the account as a bot, for good. Its name gains the mark. */
  declareBot(): Promise<Player> {
    return this.#http.json('POST', '/api/me/bot', { repeatable: true });
  }

  profile(player: string): Promise<Profile> {
    return this.#http.json('GET', route`/api/players/${player}`);
  }

  leaderboard(edition: EditionId, { bots = false } = {}): Promise<Leaderboard> {
    return this.#http.json('GET', route`/api/leaderboards/${edition}`, { query: { bots: bots ? 'true' : null } });
  }

  site(): Promise<{ url: string | null }> {
    return this.#http.json('GET', '/api/site');
  }

  async editions(): Promise<Edition[]> {
    return (await this.#http.json<{ editions: Edition[] }>('GET', '/api/editions')).editions;
  }

  /** The public key that signs the server's seals and receipts. */
  async key(): Promise<string> {
    const { key } = await this.#http.json<{ key: string }>('GET', '/api/key');
    this.#keys.meet(key);
    return key;
  }

  /** The first key that this server showed, and those accepted since. A seal by any other gets a notice. */
  knownKeys(): string[] {
    return this.#keys.known();
  }

  /** For when the operator has confirmed that the server has a new key. */
  acceptKey(key: string): void {
    this.#keys.accept(key);
  }

  matches(query: MatchQuery = {}): Promise<MatchPage> {
    return this.#http.json('GET', '/api/matches', { query });
  }

  /** A few finished bot matches to look at. */
  examples(): Promise<MatchPage> {
    return this.#http.json('GET', '/api/examples');
  }

  /** The host has no seat until they `join` too. */
  createMatch(settings: NewMatch): Promise<Invitation> {
    return this.#http.json('POST', '/api/matches', { body: settings });
  }

  /** Takes a seat, with fresh entropy, and returns it. Joining twice gives the same seat. */
  join(match: string | Invitation): Promise<number> {
    return join(this.#http, this.#records, match);
  }

  /** Joins whoever is waiting for such a table, or opens one. If others fill it first, it asks for the next. */
  async quickMatch(wish: QuickMatch): Promise<Invitation & { seat: number }> {
    for (let attempt = 1; ; attempt++) {
      const lobby = await this.#http.json<Invitation>('POST', '/api/quick-match', { body: wish, repeatable: true });
      try {
        return { ...lobby, seat: await this.join(lobby) };
      } catch (error) {
        const tooLate = error instanceof NineLivesError && ['already-started', 'match-over'].includes(error.code);
        if (!tooLate || attempt === QUICK_MATCH_ATTEMPTS) throw error;
      }
    }
  }

  /** Returns the bot's seat. */
  async addBot(match: string, level?: BotLevel): Promise<number> {
    const path = route`/api/matches/${match}/bots`;
    return (await this.#http.json<{ seat: number }>('POST', path, { body: { level } })).seat;
  }

  /** With a player's id or a bot's name, it empties the seat only if they still sit there. */
  async unseat(match: string, seat: number, occupant?: string | { bot: string }): Promise<void> {
    const query = typeof occupant === 'string' ? { player: occupant } : occupant;
    await this.#http.text('DELETE', route`/api/matches/${match}/seats/${seat}`, { query });
  }

  async start(match: string, options: { fillWithBots?: BotLevel } = {}): Promise<void> {
    await this.#http.text('POST', route`/api/matches/${match}/start`, { body: options });
  }

  async cancel(match: string): Promise<void> {
    await this.#http.text('DELETE', route`/api/matches/${match}`);
  }

  /** The same new match for every player who asks. Each must `join` it. */
  rematch(match: string): Promise<Invitation> {
    return this.#http.json('POST', route`/api/matches/${match}/rematch`, { repeatable: true });
  }

  /** Follows a match, from the player's seat if they have one, and verifies it at the end. Close it when done. */
  connect(match: string, { verify = true }: { verify?: boolean } = {}): LiveMatch {
    return new LiveMatch(match, {
      nodes: this.#nodes,
      credentials: this.#credentials,
      witness: new Witness(match, this.#records, () => this.receipt(match)),
      verify: verify ? () => this.verify(match) : null,
    });
  }

  /** Follows what needs the player in all their matches and rooms. Close it when done. */
  attention(): LiveAttention {
    return new LiveAttention({ nodes: this.#nodes, credentials: this.#credentials });
  }

  /** Asks to pause, resume, end or skip a match. The host's word is enough, and otherwise it takes a majority. */
  async vote(match: string, motion: Motion, inFavour = true): Promise<void> {
    const call = { body: { motion, inFavour }, repeatable: true };
    await this.#http.text('POST', route`/api/matches/${match}/votes`, call);
  }

  /** What is stored beside the log. */
  async annotations(match: string): Promise<Annotation[]> {
    const path = route`/api/matches/${match}/annotations`;
    return (await this.#http.json<{ annotations: Annotation[] }>('GET', path)).annotations;
  }

  /** The names to show in place of those in the log that have been removed or erased. */
  async names(match: string): Promise<Player[]> {
    return (await this.#http.json<{ names: Player[] }>('GET', route`/api/matches/${match}/names`)).names;
  }

  /** The finishing order of an ended match, with any changes of rating. */
  result(match: string): Promise<MatchResult> {
    return this.#http.json('GET', route`/api/matches/${match}/result`);
  }

  view(match: string): Promise<View> {
    return this.#http.json('GET', route`/api/matches/${match}`);
  }

  /** As the caller could see them in play. */
  async events(match: string, after?: number): Promise<MatchEvent[]> {
    const path = route`/api/matches/${match}/events`;
    return (await this.#http.json<{ events: MatchEvent[] }>('GET', path, { query: { after } })).events;
  }

  /** The sealed log of an ended match, as the text of a JSON Lines file. */
  log(match: string): Promise<string> {
    return this.#http.text('GET', route`/api/matches/${match}/log`);
  }

  /** The server's signature on the log so far. It is added to the player's record. */
  async receipt(match: string): Promise<Receipt> {
    const receipt = await this.#http.json<Receipt>('GET', route`/api/matches/${match}/receipt`);
    if (receipt?.match !== match) throw clientError('bad-response');
    this.#keys.meet(receipt.key);
    this.#records.update(match, ({ receipts }) => ({
      receipts: [...receipts.filter(({ signature }) => signature !== receipt.signature), receipt],
    }));
    return receipt;
  }

  /** Verifies the log of an ended match, and holds it against the player's record. `key` pins the signer. */
  async verify(match: string, options: { key?: string } = {}): Promise<PlayerVerification> {
    const [log, { checkLogText }] = await Promise.all([this.log(match), import('./checks.ts')]);
    const verification = checkLogText(log, this.record(match), options.key);
    if (verification.sound) this.#keys.meet(verification.key);
    return options.key === undefined ? noticingKey(verification, this.knownKeys()) : verification;
  }

  /** What this client has kept of a match. */
  record(match: string): PlayerRecord | null {
    return this.#records.get(match);
  }
}
