import { create, foldPerspectives, hasEnded, isFromNewerVersion, type MatchSettings } from '@ninelives/engine';
import { type Annotation, chainOf, type LogWriter, type MatchEvent } from '@ninelives/events';
import { ApiError, noSuch } from '../platform/api-error.ts';
import { requireNewMatches } from '../platform/new-matches.ts';
import { nativeHmac } from '../platform/signing/native.ts';
import { commit } from './commit.ts';
import type { Foundations } from './foundations.ts';
import { type Intent, LiveMatch } from './live-match.ts';
import { Proposal } from './proposal.ts';
import { readMatch } from './storage/annotations.ts';

const IDLE_MS = 60_000;
const IDLE_AFTER_END_MS = 1000;

interface Entry {
  match: LiveMatch;
  usedAt: number;
}

/** The matches that this node has in memory. No node owns one: any node may load any. */
export class Matches {
  readonly #node: Foundations;
  readonly #cached = new Map<string, Entry>();
  readonly #loading = new Map<string, Promise<LiveMatch>>();

  constructor(node: Foundations) {
    this.#node = node;
  }

  get size(): number {
    return this.#cached.size;
  }

  /** The cached match, which may be behind: good for submitting to, since that checks the head. */
  async get(id: string): Promise<LiveMatch> {
    const entry = this.#cached.get(id);
    if (entry) {
      entry.usedAt = performance.now();
      return entry.match;
    }
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** The match if it is in memory. */
  peek(id: string): LiveMatch | undefined {
    return this.#cached.get(id)?.match;
  }

  /** The match as the database has it now: good for reading. */
  async current(id: string): Promise<LiveMatch> {
    const match = await this.get(id);
    if (!hasEnded(match.game)) await match.catchUp();
    return match;
  }

  /**
   * Creates a match, with what `opening` decides in the same commit. If the id is taken, returns that match.
   * `isAdmitted` makes it even while new matches are refused, as for one that a room has already recorded as begun.
   */
  async create(
    settings: Omit<MatchSettings, 'at'>,
    opening?: Intent<unknown>,
    { isAdmitted = false } = {},
  ): Promise<LiveMatch> {
    if (!isAdmitted) requireNewMatches(this.#node);
    const at = this.#node.clock.now();
    const writer = this.#writerFor(settings.match, settings.seed);
    const created = writer.link('', create({ ...settings, at }));
    const proposal = new Proposal(writer, foldPerspectives([created]), created.hash);
    proposal.events.push(created);
    opening?.(proposal, at);

    const isOurs = (await commit(this.#node, proposal)) !== null;
    const isAskedFor = this.#cached.has(settings.match) || this.#loading.has(settings.match);
    const match =
      isOurs && !isAskedFor
        ? this.#keep(writer, proposal.events, proposal.annotations)
        : await this.get(settings.match);
    match.setTimer();
    return match;
  }

  /** Unfinished matches that a socket on this node is following. */
  watched(): LiveMatch[] {
    const all = [...this.#cached.values()].map(({ match }) => match);
    return all.filter((match) => match.audience.size > 0 && !hasEnded(match.game));
  }

  /** A deadline is not lost with its timer, because the sweep finds it in the database. */
  forgetIdle(): void {
    const now = performance.now();
    for (const [id, entry] of this.#cached) {
      entry.match.forgetLog();
      if (entry.match.isInUse) entry.usedAt = now;
      if (now - entry.usedAt <= (hasEnded(entry.match.game) ? IDLE_AFTER_END_MS : IDLE_MS)) continue;
      this.#cached.delete(id);
      void entry.match.close();
    }
  }

  /** Lets the work in hand finish, and leaves every deadline to the other nodes. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.#loading.values());
    await Promise.all([...this.#cached.values()].map(({ match }) => match.close()));
  }

  async #load(id: string): Promise<LiveMatch> {
    const { events, annotations } = await readMatch(this.#node.db, id);
    const [created] = events;
    if (created?.type !== 'created' || !created.seed) throw noSuch('match');
    if (isFromNewerVersion(created)) throw new ApiError('newer-version');
    return this.#keep(this.#writerFor(id, created.seed), events, annotations);
  }

  #keep(writer: LogWriter, log: readonly MatchEvent[], annotations: readonly Annotation[]): LiveMatch {
    const match = new LiveMatch(this.#node, writer, log, annotations);
    this.#cached.set(writer.match, { match, usedAt: performance.now() });
    return match;
  }

  #writerFor(match: string, seed: string): LogWriter {
    return { match, link: chainOf(seed, nativeHmac), signer: this.#node.signer };
  }
}
