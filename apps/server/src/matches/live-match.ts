import { fold, foldPerspectives, type Game, type Perspectives } from '@ninelives/engine';
import {
  type Annotation,
  type Circumstances,
  circumstancesOf,
  type Head,
  type LogWriter,
  type MatchEvent,
  type Notice,
} from '@ninelives/events';
import { noSuch } from '../platform/api-error.ts';
import { isOutage } from '../platform/storage/errors.ts';
import { EVENTS_LOOKED_BACK, isAboutToLapse, overdueDead } from './absent-dead.ts';
import { Alarm } from './alarm.ts';
import { Audience } from './audience.ts';
import { commit } from './commit.ts';
import { dueTime } from './due-time.ts';
import type { Foundations } from './foundations.ts';
import { continuesChain, publishNotice, subscribeToNews } from './news.ts';
import { Proposal } from './proposal.ts';
import { readMatch } from './storage/annotations.ts';
import { evolveTable, hasPerspectives, needsBots, perspectivesOf, type Table } from './table.ts';
import { keepTime } from './timekeeping.ts';
import { lastClosedPrompt, type Unanswered } from './unanswered.ts';
import { Update } from './update.ts';

/** Decides commands on a proposal. It runs again if the match turns out to have moved on, so it does nothing else. */
export type Intent<Result> = (proposal: Proposal, at: number) => Result;

interface Job {
  /** `answer` gives the caller its result. */
  attempt(proposal: Proposal, at: number): { answer(): void; isFinal: boolean };
  reject(error: unknown): void;
}

const nothing = () => {};
const always = () => true;

/** This node's cached fold of one match. It holds committed events only, and may be behind the database. */
export class LiveMatch {
  readonly audience = new Audience();
  readonly #node: Foundations;
  readonly #writer: LogWriter;
  readonly #unsubscribe: () => void;
  readonly #alarm: Alarm;
  #table: Table;
  #keepsPerspectives = false;
  #hash: string;
  /** The log from its start, for a moment after it was read. Sockets come in groups, and each wants all of it. */
  #heldLog: readonly MatchEvent[];
  #lastClosed: Unanswered | null = null;
  #circumstances: Circumstances;
  #jobs: Job[] = [];
  #working: Promise<void> | null = null;
  #closed = false;
  #timeKeptAt = 0;

  constructor(node: Foundations, writer: LogWriter, log: readonly MatchEvent[], annotations: readonly Annotation[]) {
    this.#node = node;
    this.#writer = writer;
    this.#table = { game: fold(log) };
    this.#hash = log.at(-1)?.hash ?? '';
    this.#heldLog = log;
    this.#circumstances = circumstancesOf(annotations);
    this.#alarm = new Alarm(node.clock, () => void this.wake());
    this.#unsubscribe = subscribeToNews(node.bus, writer.match, {
      onEvents: (events) => this.#hear(events),
      onAnnotated: () => void this.catchUp().catch((error) => this.#report(error)),
      onNotice: (notice) => this.audience.announce(notice),
    });
  }

  get table(): Table {
    return this.#table;
  }

  get game(): Game {
    return this.#table.game;
  }

  get circumstances(): Circumstances {
    return this.#circumstances;
  }

  /** How many events and annotations it holds. Both only grow, so the sum tells whether it is up to date. */
  get version(): number {
    return this.game.seq + this.#circumstances.annotations.length;
  }

  get head(): Head {
    return { seq: this.game.seq, hash: this.#hash };
  }

  get isInUse(): boolean {
    return this.#working !== null || this.audience.size > 0;
  }

  /** True only if it is certain that the prompt closed before the seat had answered it. */
  wasTooLate(seat: number, prompt: number): boolean {
    return this.#lastClosed?.id === prompt && this.#lastClosed.seats.includes(seat);
  }

  /** What each viewer knows. From now on, this is folded with every event. */
  async keepPerspectives(): Promise<Perspectives> {
    this.#keepsPerspectives = true;
    // A commit in flight may have been decided without them. They are folded before the next attempt.
    if (this.#working || !hasPerspectives(this.#table)) await this.submit(nothing, always);
    return perspectivesOf(this.#table);
  }

  /**
   * Resolves once the intent's events are committed or, if it has none, once the head that it saw is confirmed.
   * A result that `isFinal` could be changed by no later event, so it needs no such confirmation.
   */
  submit<Result>(intent: Intent<Result>, isFinal?: (result: Result) => boolean): Promise<Result> {
    return new Promise((resolve, reject) => {
      const attempt = (proposal: Proposal, at: number) => {
        const result = intent(proposal, at);
        return { answer: () => resolve(result), isFinal: isFinal?.(result) ?? false };
      };
      this.#jobs.push({ attempt, reject });
      this.#working ??= this.#work();
    });
  }

  /** Lets the bots and the clock do what is due. If that fails, the next sweep tries again. */
  async wake(): Promise<void> {
    try {
      const { clock } = this.#node;
      const dead = overdueDead(this.game, clock.now());
      const recent = dead.length > 0 ? await this.catchUp(this.game.seq - EVENTS_LOOKED_BACK) : [];
      const hasStoppedAnswering = (seat: number) => dead.includes(seat) && isAboutToLapse(recent, seat);
      await this.submit((proposal, at) => {
        this.#timeKeptAt = at;
        keepTime(proposal, clock, at, hasStoppedAnswering);
      });
      this.setTimer();
    } catch (error) {
      this.#report(error);
    }
  }

  /** Reads the events after `after` from the database, and folds in those that are new to this cache. */
  async catchUp(after = this.game.seq): Promise<MatchEvent[]> {
    const held = { events: Math.min(after, this.game.seq), annotations: this.#circumstances.annotations.length };
    const { events, annotations } = await readMatch(this.#node.db, this.game.id, held);
    this.#note(annotations, held.annotations);
    this.#foldIn(events);
    return events;
  }

  /** Catches up, and gives the events after `after`. It reads only those that no recent caller has read. */
  async eventsAfter(after: number): Promise<MatchEvent[]> {
    const held = this.#heldLog;
    if (after > held.length) return (await this.catchUp(after)).filter(({ seq }) => seq > after);
    const log = [...held, ...(await this.catchUp(held.length))];
    this.#heldLog = log;
    return log.slice(after);
  }

  /** A log takes far more memory than its state, so it is held for a moment only. */
  forgetLog(): void {
    this.#heldLog = [];
  }

  async repair(): Promise<void> {
    this.#node.signals.emit('repaired');
    await this.catchUp().catch((error) => this.#report(error));
  }

  /** Tells the table, on every node, something that is no part of the log. */
  announce(notice: Notice): void {
    this.audience.announce(notice);
    publishNotice(this.#node.bus, this.game.id, notice);
  }

  setTimer(): void {
    if (!this.#closed) this.#alarm.set(dueTime(this.game, this.#circumstances, this.#timeKeptAt));
  }

  /** Stops the timer and the subscription. Resolves when the work in hand is done. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#alarm.set(null);
    this.#unsubscribe();
    await this.#working;
  }

  async #work(): Promise<void> {
    while (this.#jobs.length > 0) {
      // Passes tend to arrive together, and those read in one turn of the event loop share an append.
      await new Promise(setImmediate);
      const jobs = this.#jobs.splice(0);
      try {
        while (!(await this.#attempt(jobs)));
      } catch (error) {
        for (const job of jobs) job.reject(error);
      }
    }
    this.#working = null;
  }

  /** False if the cache was behind, so that the jobs must be decided again. */
  async #attempt(jobs: readonly Job[]): Promise<boolean> {
    while (this.#needsPerspectives() && !hasPerspectives(this.#table)) await this.#foldAgain();
    const { version, circumstances } = this;
    const proposal = new Proposal(this.#writer, this.#neededTable(), this.#hash, circumstances);
    const at = this.#node.clock.now();
    const results = jobs.map((job) => job.attempt(proposal, at));

    if (proposal.isEmpty) {
      if (!results.every(({ isFinal }) => isFinal)) await this.catchUp();
      if (this.version !== version) return false;
    } else {
      const update = await commit(this.#node, proposal);
      if (!update) return this.#recoverFromConflict(version);
      this.#note(proposal.annotations, circumstances.annotations.length);
      this.#advance(update);
      this.setTimer();
    }
    for (const { answer } of results) answer();
    return true;
  }

  #needsPerspectives(): boolean {
    this.#keepsPerspectives ||= needsBots(this);
    return this.#keepsPerspectives;
  }

  #neededTable(): Table {
    return this.#needsPerspectives() ? this.#table : { game: this.game };
  }

  /** Gets the perspectives back from the log, unless another node's events overtake the read. */
  async #foldAgain(): Promise<void> {
    const events = this.#heldLog.length === this.game.seq ? this.#heldLog : await this.eventsAfter(0);
    if (events.length === 0) throw noSuch('match');
    if (events.length === this.game.seq) this.#table = foldPerspectives(events);
  }

  async #recoverFromConflict(version: number): Promise<false> {
    this.#node.signals.emit('conflict');
    await this.catchUp();
    if (this.version === version) throw new Error(`The stored head of match ${this.game.id} does not match its log.`);
    return false;
  }

  #hear(events: readonly MatchEvent[]): void {
    const fresh = events.filter(({ seq }) => seq > this.game.seq);
    if (continuesChain(this.#writer.link, this.#hash, fresh)) this.#foldIn(fresh);
    else void this.repair();
  }

  /** `annotations` are committed, and come after the first `after`. They go out before the events that they explain. */
  #note(annotations: readonly Annotation[], after: number): void {
    const fresh = annotations.slice(this.#circumstances.annotations.length - after);
    if (fresh.length === 0) return;
    this.#circumstances = circumstancesOf(fresh, this.#circumstances);
    this.audience.annotated();
  }

  /** `events` are committed and leave no gap. */
  #foldIn(events: readonly MatchEvent[]): void {
    const fresh = events.filter(({ seq }) => seq > this.game.seq);
    if (fresh.length > 0) this.#advance(new Update(evolveTable(this.#neededTable(), fresh), fresh));
  }

  /** A read may have brought this node's own events before their commit was answered. */
  #advance(update: Update): void {
    const last = update.events.at(-1);
    if (!last || last.seq <= this.game.seq) return;
    this.#lastClosed = lastClosedPrompt(this.game.prompt, update.events) ?? this.#lastClosed;
    if (this.#heldLog.length + update.events.length === last.seq) this.#heldLog = [...this.#heldLog, ...update.events];
    this.#table = update.table;
    this.#hash = last.hash;
    this.audience.show(update);
  }

  #report(error: unknown): void {
    if (isOutage(error)) this.#node.clock.noteTrouble();
    else this.#node.log.error({ err: error, match: this.game.id }, 'A match could not go on');
  }
}
