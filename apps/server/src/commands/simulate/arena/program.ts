import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { withinMs } from '../../../platform/deadline.ts';
import { UserError } from '../../../platform/errors.ts';

const MAX_UNREAD_CHARACTERS = 65_536;
const PARTING_MS = 1000;
/** What a shell exits with when it cannot run a command, or cannot find it. */
const NOT_STARTED = [126, 127];
/** With a process group of its own, whatever the command has started can be ended with it. Windows has none. */
const HAS_GROUPS = process.platform !== 'win32';

/** Costs a program the match. The message goes on from "it". */
export class Forfeit extends Error {}
export class Exited extends Forfeit {}

/** One run of an outside program, which is spoken to in lines. Its standard error goes to ours. */
export class Program {
  /** How many lines have been read from it. */
  answers = 0;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #changes = new EventEmitter();
  readonly #closed: Promise<unknown>;
  #unread = '';
  #failure: Error | null = null;

  constructor(command: string) {
    this.#child = spawn(command, { shell: true, detached: HAS_GROUPS, stdio: ['pipe', 'pipe', 'inherit'] });
    process.on('exit', this.kill);
    // Writing to a program that has gone fails, and its exit says why.
    this.#child.stdin.on('error', () => {});
    this.#child.stdout.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
    this.#closed = once(this.#child, 'close').then(
      ([code, signal]) =>
        this.#fail(
          NOT_STARTED.includes(code) && this.answers === 0
            ? new UserError(`Cannot start "${command}". Give a command that runs in this folder.`)
            : new Exited(signal ? `was ended by ${signal}` : `exited with code ${code}`),
        ),
      (error: Error) => this.#fail(new UserError(`Cannot start "${command}" (${error.message}).`)),
    );
  }

  send(frame: object): void {
    this.#child.stdin.write(`${JSON.stringify(frame)}\n`);
  }

  /** The next line that is not blank. Rejects with a `Forfeit` if none comes in time. */
  async readLine(patienceMs: number): Promise<string> {
    const line = this.#nextLine();
    if (await withinMs(patienceMs, line)) return line;
    throw new Forfeit(`gave no answer within ${patienceMs} ms. Does it end its line, and flush its output?`);
  }

  /** Ends its input, and gives it a moment to save its work. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    await withinMs(PARTING_MS, this.#closed);
    this.kill();
  }

  readonly kill = (): void => {
    const { pid, stdin, stdout } = this.#child;
    process.off('exit', this.kill);
    try {
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has gone already.
    }
    stdin.destroy();
    stdout.destroy();
  };

  async #nextLine(): Promise<string> {
    for (;;) {
      const unread = this.#unread.trimStart();
      const end = unread.indexOf('\n');
      if (end >= 0) {
        this.#unread = unread.slice(end);
        this.answers++;
        return unread.slice(0, end).trimEnd();
      }
      if (this.#failure) throw this.#failure;
      await once(this.#changes, 'change');
    }
  }

  #receive(text: string): void {
    this.#unread += text;
    if (this.#unread.length > MAX_UNREAD_CHARACTERS) {
      this.#child.stdout.pause();
      this.#fail(new Forfeit(`wrote more than ${MAX_UNREAD_CHARACTERS} characters for one move`));
    }
    this.#changes.emit('change');
  }

  #fail(failure: Error): void {
    this.#failure ??= failure;
    this.#changes.emit('change');
  }
}
