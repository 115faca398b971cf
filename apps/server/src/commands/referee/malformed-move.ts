import { moveSchema } from '@ninelives/events';
import * as z from 'zod';
import { misspelt, quoted } from '../spelling.ts';

const TYPES = [...moveSchema.options.map(({ shape }) => shape.type.value), 'pass-all'];

/** Says why a move was refused as `malformed-move`, which the code alone does not. */
export function whyMalformed(written: unknown): string {
  const { seat, ...move } = z.record(z.string(), z.unknown()).safeParse(written).data ?? {};
  if (typeof move.type !== 'string') return `${quoted(written)} has no "type"`;
  if (!TYPES.includes(move.type)) return misspelt(move.type, 'a move', TYPES);
  if (move.type === 'pass-all') return '"pass-all" takes no other field';

  const [issue] = moveSchema.safeParse(move, { reportInput: true }).error?.issues ?? [];
  if (!issue) return seat === undefined ? 'it has no "seat"' : `${quoted(seat)} is not a seat number`;
  if (issue.code === 'invalid_value' && typeof issue.input === 'string') {
    return misspelt(issue.input, 'a card for this move', issue.values.map(String));
  }
  return [z.core.toDotPath(issue.path), issue.message].filter(Boolean).join(': ');
}
