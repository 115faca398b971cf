// Checking tens of thousands of events takes a while, so it is done away from the page.
import '../../app/without-eval.ts';
import { readLog } from '@ninelives/engine';
import { MAX_FILE_BYTES, UnreadableFile } from '@ninelives/events';
import { expose } from 'comlink';
import { startsMatch } from '../reel/reel.ts';
import { type Outcome, refused } from './outcome.ts';

async function read(file: File): Promise<Outcome> {
  if (file.size > MAX_FILE_BYTES) return refused('too-large');
  try {
    const log = readLog(new Uint8Array(await file.arrayBuffer()));
    if (startsMatch(log.events)) return { log };
    return refused('no-start', log.lines[0], log.events.length === 0 ? log.damage?.problem : null);
  } catch (error) {
    return error instanceof UnreadableFile ? refused(error.code, error.line, error.message) : refused('unread');
  }
}

export type Read = typeof read;
expose(read);
