import { JsonReader, UnfinishedJson } from './json-reader.ts';
import { UnreadableFile } from './unreadable-file.ts';

export const MAX_LOG_EVENTS = 50_000;

/** What stands in an event's place in a file. */
export interface Entry {
  value: unknown;
  line: number;
  forbiddenField: string | null;
}

export interface Entries {
  entries: Entry[];
  /** The other fields of an object that holds the entries as its `events`, as a case file does. */
  envelope: Record<string, unknown> | null;
  /** Set if the text ends inside a value. */
  unfinished: UnfinishedJson | null;
}

const tooMany = () =>
  new UnreadableFile('too-many-events', 'the file holds more than 50,000 events, the most that are read');

/** Finds the entries of JSON Lines, of pretty-printed objects, of an array, or of an object with `events`. */
export function entriesOf(text: string): Entries {
  const json = new JsonReader(text);
  const found: Entries = { entries: [], envelope: null, unfinished: null };

  function readEntry(): void {
    if (found.entries.length === MAX_LOG_EVENTS) throw tooMany();
    json.peek();
    const { line } = json;
    found.entries.push({ value: json.value(), line, forbiddenField: json.forbiddenField });
  }

  /** Only its fields tell whether the first object is an event or an envelope. */
  function readFirstObject(): void {
    const { line } = json;
    const value = json.object((field) =>
      field === 'events' && json.peek() === '[' ? json.eachItem(readEntry) : json.value(),
    );
    const { forbiddenField } = json;
    if (!('events' in value) || 'seq' in value) found.entries = [{ value, line, forbiddenField }];
    else found.envelope = value;
  }

  try {
    if (json.peek() === '{') readFirstObject();
    else if (json.peek() === '[') json.eachItem(readEntry);
    while (json.peek() !== '') {
      // Stray text after the last event is no event that was cut short.
      if (/[\w.+-]/.test(json.peek())) throw json.notJson('an event');
      readEntry();
    }
  } catch (error) {
    if (!(error instanceof UnfinishedJson)) throw error;
    found.unfinished = error;
  }
  return found;
}
