import type { NewTournament, TournamentCommand } from '@ninelives/events';
import type { MatchServices } from '../matches/services.ts';
import { ApiError } from '../platform/api-error.ts';
import { nodeSubject } from '../platform/bus/bus.ts';
import { requireNewMatches } from '../platform/new-matches.ts';
import { isOutage } from '../platform/storage/errors.ts';
import { newId } from '../platform/storage/ids.ts';
import { refusalFor, sanctionsOf } from '../players/sanctions.ts';
import { startTimeProblem } from './commands.ts';
import { obeying } from './decide.ts';
import { LiveTournament, type Snapshot } from './live-tournament.ts';
import { settingsProblem, withDefaults } from './settings.ts';
import { findDue, tournamentStream } from './storage.ts';

const IDLE_MS = 60_000;

/** A tournament is loaded whole. Beyond this it takes only the commands that bring it to its end. */
const MAX_EVENTS = 50_000;
const ALWAYS_TAKEN: readonly TournamentCommand['type'][] = ['start', 'call-time', 'finish'];

/** Carries the id of a tournament that has changed. It is only a nudge to look, which nodes also do without it. */
const CHANGED = nodeSubject('tournaments');

/** The tournaments that this node has in memory. No node owns one: any node may load any, and moves any on. */
export class Tournaments {
  readonly #node: MatchServices;
  readonly #cached = new Map<string, LiveTournament>();
  readonly #unsubscribe: () => void;
  #isClosed = false;

  constructor(node: MatchServices) {
    this.#node = node;
    this.#unsubscribe = node.bus.subscribe(CHANGED, (id) => {
      if (this.#cached.get(id)?.watchers.size) void this.moveOn(id);
    });
  }

  get(id: string): LiveTournament {
    const live = this.#cached.get(id) ?? new LiveTournament(this.#node, id, () => this.#node.bus.publish(CHANGED, id));
    this.#cached.set(id, live);
    live.usedAt = performance.now();
    return live;
  }

  async create(organiser: string, { startsAt, ...chosen }: NewTournament): Promise<Snapshot> {
    const { db, clock, newSeed } = this.#node;
    const [tournament, at, settings] = [newId(), clock.now(), withDefaults(chosen)];
    const badTime = startsAt !== undefined && startTimeProblem(startsAt, at);
    const problem = badTime ? `startsAt: ${badTime}` : settingsProblem(settings);
    if (problem) throw new ApiError('bad-request', problem);
    requireNewMatches(this.#node);

    await tournamentStream(db, tournament).submit(() => [
      { type: 'created', at, tournament, organiser, settings, secret: newSeed(), invitation: newId() },
      ...(startsAt === undefined ? [] : [{ type: 'scheduled', at, startsAt } as const]),
    ]);
    return this.get(tournament).refresh();
  }

  async obey(id: string, actor: string, command: TournamentCommand): Promise<Snapshot> {
    const live = this.get(id);
    const { shared } = live.snapshot ?? (await live.refresh());
    if (shared.seq >= MAX_EVENTS && !ALWAYS_TAKEN.includes(command.type)) {
      throw new ApiError('rate-limited', 'This tournament has had too many comings and goings.');
    }
    if (command.type === 'configure' && command.settings.name !== shared.settings.name) {
      const { mute } = await sanctionsOf(this.#node.db, actor, this.#node.clock.now());
      if (mute) throw refusalFor('muted', mute);
    }
    return live.submit(obeying(actor, command));
  }

  /** Does whatever is due. It never rejects, since the next review tries again. */
  async moveOn(id: string): Promise<void> {
    if (this.#isClosed) return;
    try {
      await this.get(id).refresh();
    } catch (error) {
      if (!isOutage(error)) this.#node.log.error({ err: error, tournament: id }, 'A tournament could not go on');
    }
  }

  /** Every node looks for tournaments that are due, so that none needs a watcher, and a dead node stalls none. */
  async review(): Promise<void> {
    const watched: string[] = [];
    for (const [id, live] of this.#cached) {
      if (live.watchers.size > 0) watched.push(id);
      else if (performance.now() - live.usedAt > IDLE_MS) this.#cached.delete(id);
    }
    const due = await findDue(this.#node.db, this.#node.clock.now());
    for (const id of new Set([...due, ...watched])) await this.moveOn(id);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#unsubscribe();
    await Promise.all([...this.#cached.values()].map(({ idle }) => idle));
  }
}
