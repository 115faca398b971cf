import type { PromptKind } from '@ninelives/events';
import { alter } from './alter.ts';
import { dig } from './dig.ts';
import { give } from './give.ts';
import { hide } from './hide.ts';
import { kitten } from './kitten.ts';
import type { PromptRule } from './prompt.ts';
import { turn } from './turn.ts';
import { clairvoyance, nope } from './windows.ts';

export { receiverOf } from './give.ts';

export const PROMPTS: Readonly<Record<PromptKind, PromptRule>> = {
  turn,
  nope,
  kitten,
  clairvoyance,
  hide,
  give,
  dig,
  alter,
};
