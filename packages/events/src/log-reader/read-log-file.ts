import * as z from 'zod';
import { errorSchema } from '../api/errors.ts';
import { eventSchema, LOG_FORMAT, type MatchEvent } from '../events.ts';
import { type Receipt, receiptSchema } from '../signatures.ts';
import { firstProblem } from '../text.ts';
import { decodeText } from './decode-text.ts';
import { type Entry, entriesOf } from './entries.ts';
import { UnreadableFile } from './unreadable-file.ts';

export { MAX_LOG_EVENTS } from './entries.ts';

/** What follows the last well-formed event of a damaged log. */
export interface Damage {
  code: 'malformed' | 'cut-short';
  problem: string;
}

export interface LogFile {
  /** As far as they are well-formed. Nothing says yet that they are true, or even that they fold. */
  events: MatchEvent[];
  damage: Damage | null;
  /** The line on which each event starts, and then that of the damage. */
  lines: number[];
  /** Those that a case file carries. */
  receipts: Receipt[];
  fromCase?: boolean;
}

let compiledSchema: typeof eventSchema | undefined;

/** What keeps a value from being an event, or null if it is one. */
export function eventProblem(value: unknown): string | null {
  // Compiling takes `eval`, which a page may forbid.
  compiledSchema ??= z.config().jitless ? eventSchema : z.compile(eventSchema);
  const { error } = compiledSchema.safeParse(value);
  if (!error) return null;
  return error.issues[0]?.path.join() === 'type' ? 'type: is no kind of event' : firstProblem(error);
}

const problemOf = ({ value, forbiddenField }: Entry) =>
  forbiddenField === null ? eventProblem(value) : `${forbiddenField}: is given twice, or is no field of an event`;

const eventLikeSchema = z.object({ seq: z.number().or(z.string()), type: z.string() });
const versionSchema = z.object({ format: z.int().catch(0), rules: z.int().catch(0) });

function notALog([first]: readonly Entry[]): UnreadableFile {
  if (!first) return new UnreadableFile('empty', 'the file holds no events');
  const answer = errorSchema.safeParse(first.value).data;
  const what = answer ? `a server's error (${answer.message.slice(0, 200)})` : 'JSON with no events';
  return new UnreadableFile('not-a-log', `this is ${what}, not the log of a match`, first.line);
}

/** Throws if the event that starts a log says that it is newer than this program. */
export function refuseNewer(created: unknown, knownRules: number): void {
  const { format = 0, rules = 0 } = versionSchema.safeParse(created).data ?? {};
  if (format <= LOG_FORMAT && rules <= knownRules) return;
  throw new UnreadableFile(
    'newer-version',
    `the log has format ${format} and rules ${rules}, and this program knows format ${LOG_FORMAT} and rules ${knownRules}; upgrade Nine Lives`,
  );
}

function receiptOf(value: unknown, line: number | null): Receipt {
  const { data, error } = receiptSchema.safeParse(value);
  if (error) throw new UnreadableFile('bad-receipt', `this is not a receipt (${firstProblem(error)})`, line);
  return data;
}

/** Reads a log or a case file, however it was saved. Throws `UnreadableFile` for what is no log at all. */
export function readLogFile(bytes: Uint8Array, knownRules: number): LogFile {
  const { entries, envelope, unfinished } = entriesOf(decodeText(bytes));
  refuseNewer(entries[0]?.value, knownRules);
  if (!entries.some(({ value }) => eventLikeSchema.safeParse(value).success)) throw unfinished ?? notALog(entries);

  const receipts = [envelope?.receipts ?? []].flat().map((receipt) => receiptOf(receipt, null));
  const log: LogFile = { events: [], damage: null, lines: [], receipts, fromCase: Boolean(envelope?.dispute) };
  for (const entry of entries) {
    log.lines.push(entry.line);
    const problem = problemOf(entry);
    if (problem !== null) return { ...log, damage: { code: 'malformed', problem } };
    log.events.push(entry.value as MatchEvent);
  }
  if (!unfinished) return log;
  log.lines.push(unfinished.line ?? 1);
  return { ...log, damage: { code: 'cut-short', problem: 'the file ends in the middle of a JSON value' } };
}

/** Reads one receipt or several, saved in any of the ways that a log may be. */
export function readReceipts(bytes: Uint8Array): Receipt[] {
  const { entries, unfinished } = entriesOf(decodeText(bytes));
  if (unfinished) throw unfinished;
  if (entries.length === 0) throw new UnreadableFile('empty', 'the file holds no receipt');
  return entries.map(({ value, line }) => receiptOf(value, line));
}
