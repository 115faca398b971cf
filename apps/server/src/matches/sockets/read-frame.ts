import {
  type ClientFrame,
  clientFrameSchema,
  firstProblem,
  moveIdSchema,
  type Refusal,
  refusal,
} from '@ninelives/events';
import * as z from 'zod';

export interface Unreadable {
  type: 'unreadable';
  id: string | null;
  refusal: Refusal;
}

const frameSchema = z.compile(clientFrameSchema);
const moveEnvelopeSchema = z.object({ type: z.literal('move'), id: moveIdSchema });

export function readFrame(text: string): ClientFrame | Unreadable {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { type: 'unreadable', id: null, refusal: refusal('malformed-frame', 'That message is not JSON text.') };
  }
  const frame = frameSchema.safeParse(json);
  if (frame.success) return frame.data;

  // A move with a usable id is answered under that id, so that its sender is not left waiting.
  const id = moveEnvelopeSchema.safeParse(json).data?.id ?? null;
  const { code, message } = refusal(id === null ? 'malformed-frame' : 'malformed-move');
  return { type: 'unreadable', id, refusal: { code, message: `${message} (${firstProblem(frame.error)})` } };
}
