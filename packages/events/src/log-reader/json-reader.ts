import { UnreadableFile } from './unreadable-file.ts';

const MAX_DEPTH = 32;
const NUMBER_OR_WORD = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const WORDS = new Map([true, false, null].map((word) => [String(word), word]));
const UNFINISHED_WORD = /[\w.+-]{0,32}\s*$/y;
const STRING_STOP = /["\\\n\r]/g;

/** The text ends in the middle of a value. */
export class UnfinishedJson extends UnreadableFile {
  constructor(line: number) {
    super('not-json', 'the file ends in the middle of a JSON value', line);
  }
}

/**
 * Reads JSON values one after another. `JSON.parse` takes one value, names no line, and silently keeps the last of
 * two fields with one name, with which a log could tell a person one thing and a verifier another. `jsonc-parser` would
 * do, but its scanner needs over 256 MB of memory for a file of 16 MB of spaces.
 */
export class JsonReader {
  line = 1;
  /** The first field met that was named twice or named `__proto__`. */
  forbiddenField: string | null = null;
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The next character that is not white space, or '' at the end. */
  peek(): string {
    for (; ; this.#at++) {
      const next = this.#text.charAt(this.#at);
      if (next === '\n' || (next === '\r' && this.#text[this.#at + 1] !== '\n')) this.line++;
      else if (next !== ' ' && next !== '\t' && next !== '\r' && next !== '\ufeff') return next;
    }
  }

  value(depth = 0): unknown {
    if (depth > MAX_DEPTH) throw new UnreadableFile('not-json', 'the JSON is nested too deeply', this.line);
    const next = this.peek();
    if (next === '"') return this.#string();
    if (next === '{') return this.object(() => this.value(depth + 1));
    if (next !== '[') return this.#numberOrWord();
    const items: unknown[] = [];
    this.eachItem(() => items.push(this.value(depth + 1)));
    return items;
  }

  /** With an array next, calls `readItem` at each of its items. */
  eachItem(readItem: () => void): void {
    this.#list(']', readItem);
  }

  /** With an object next, reads it, and each of its values by `readValue`. */
  object(readValue: (field: string) => unknown): Record<string, unknown> {
    const fields: Record<string, unknown> = {};
    this.#list('}', () => {
      if (this.peek() !== '"') throw this.#unexpected('a field name in double quotes');
      const field = this.#string();
      if (!this.#take(':')) throw this.#unexpected('":"');
      const value = readValue(field);
      if (field === '__proto__' || Object.hasOwn(fields, field)) this.forbiddenField ??= field;
      else fields[field] = value;
    });
    return fields;
  }

  /** The error for whatever comes next. */
  notJson(expected: string): UnreadableFile {
    const [found] = this.#text.slice(this.#at, this.#at + 20).split(/[\r\n]/);
    return new UnreadableFile('not-json', `expected ${expected} but found ${JSON.stringify(found)}`, this.line);
  }

  #take(character: string): boolean {
    const found = this.peek() === character;
    if (found) this.#at++;
    return found;
  }

  #list(closer: string, readItem: () => void): void {
    this.#at++;
    if (this.#take(closer)) return;
    do readItem();
    while (this.#take(','));
    if (!this.#take(closer)) throw this.#unexpected(`"," or "${closer}"`);
  }

  #string(): string {
    const start = this.#at;
    let escaped = false;
    STRING_STOP.lastIndex = start + 1;
    while (STRING_STOP.test(this.#text)) {
      this.#at = STRING_STOP.lastIndex;
      const stop = this.#text[this.#at - 1];
      if (stop === '"') return escaped ? this.#parse(start) : this.#text.slice(start + 1, this.#at - 1);
      if (stop !== '\\') {
        if (this.#text.slice(this.#at).trim() === '') break;
        throw new UnreadableFile('not-json', 'a JSON string is not closed before the end of the line', this.line);
      }
      escaped = true;
      STRING_STOP.lastIndex++;
    }
    throw new UnfinishedJson(this.line);
  }

  #parse(start: number): string {
    try {
      return JSON.parse(this.#text.slice(start, this.#at));
    } catch {
      throw new UnreadableFile('not-json', 'a JSON string holds a bad escape or a control character', this.line);
    }
  }

  #numberOrWord(): unknown {
    NUMBER_OR_WORD.lastIndex = this.#at;
    const word = NUMBER_OR_WORD.exec(this.#text)?.[0];
    if (word === undefined) throw this.#unexpected('a JSON value');
    this.#at += word.length;
    return WORDS.has(word) ? WORDS.get(word) : Number(word);
  }

  #unexpected(expected: string): UnreadableFile {
    UNFINISHED_WORD.lastIndex = this.#at;
    return UNFINISHED_WORD.test(this.#text) ? new UnfinishedJson(this.line) : this.notJson(expected);
  }
}
