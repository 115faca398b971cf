import { perspectiveOf, redact, viewOf } from '@ninelives/engine';
import { firstProblem, moveIdSchema, moveSchema, parseJson, type ServerFrame } from '@ninelives/events';
import * as z from 'zod';
import type { Proposal } from '../../../matches/proposal.ts';
import { Exited, Forfeit, Program } from './program.ts';

/** Added to the time for a process's first answer, for runtimes that are slow to start. */
const START_UP_MS = 10_000;
const QUOTED_CHARACTERS = 120;

/** The socket's `move` frame. Nothing is ever sent twice here, so its `id` may be left out. */
const answerSchema = z.object({
  type: z.literal('move'),
  id: moveIdSchema.optional(),
  prompt: z.int(),
  move: moveSchema,
});

const quoted = (line: string) => (line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS)}…` : line);

function readAnswer(line: string): z.infer<typeof answerSchema> {
  const json = parseJson(line);
  if (json === undefined) {
    const advice = line.includes("'type': 'move'")
      ? 'JSON has double quotes: in Python, print json.dumps(frame).'
      : 'Notes belong on standard error.';
    throw new Forfeit(`wrote a line that is not JSON: ${quoted(line)}. ${advice}`);
  }
  const { data, error } = answerSchema.safeParse(json);
  if (error)
    throw new Forfeit(`wrote a line that is not a move frame (${quoted(firstProblem(error))}): ${quoted(line)}`);
  return data;
}

/** An outside program in one seat, from match to match. It is shown what that seat's socket would be, and no more. */
export class ProgramPlayer {
  readonly command: string;
  readonly #seat: number;
  readonly #moveMs: number;
  #program: Program | null = null;
  /** The `seq` of the last event that it was sent. 0 before a match. */
  #shown = 0;

  constructor(command: string, seat: number, moveMs: number) {
    this.command = command;
    this.#seat = seat;
    this.#moveMs = moveMs;
  }

  /** Has it answer the open prompt. After a `Forfeit` it has no more part in the match, and starts afresh for the next. */
  async move(match: Proposal, at: number): Promise<void> {
    try {
      const { id, prompt, move } = readAnswer(await this.#ask(match));
      const asked = match.game.prompt?.id;
      if (prompt !== asked) throw new Forfeit(`answered prompt ${prompt} when it was asked prompt ${asked}`);
      const refused = match.decide({ type: 'move', at, seat: this.#seat, by: 'player', id, prompt, move });
      if (refused) throw new Forfeit(`made the illegal move ${JSON.stringify(move)}. ${refused.message}`);
    } catch (error) {
      this.#discard();
      throw error;
    }
  }

  /** Shows it how the match ended, unless it has forfeited or was never asked. */
  finish(match: Proposal): void {
    if (this.#shown > 0) this.#show(match);
    this.#shown = 0;
  }

  async close(): Promise<void> {
    await this.#program?.close();
  }

  async #ask(match: Proposal): Promise<string> {
    const isBetweenMatches = this.#program !== null && this.#shown === 0;
    const program = this.#show(match);
    try {
      return await program.readLine(this.#moveMs + (program.answers === 0 ? START_UP_MS : 0));
    } catch (error) {
      // A program may exit once its match is over, as one on a socket would.
      if (!(isBetweenMatches && error instanceof Exited)) throw error;
      this.#discard();
      return this.#ask(match);
    }
  }

  #show({ game, perspectives, events }: Proposal): Program {
    const seat = this.#seat;
    this.#program ??= new Program(this.command);
    if (this.#shown === 0)
      this.#program.send({ type: 'welcome', seat, seq: game.seq, now: game.at } satisfies ServerFrame);
    this.#program.send({
      type: 'events',
      events: events.slice(this.#shown).map((event) => redact(event, seat)),
      view: viewOf(perspectiveOf(perspectives, seat), seat),
    } satisfies ServerFrame);
    this.#shown = game.seq;
    return this.#program;
  }

  #discard(): void {
    this.#program?.kill();
    this.#program = null;
    this.#shown = 0;
  }
}
