// Stands in for the server: it holds the hidden cards, moves the bots, and tells the page what its seat may know.
import '../../app/without-eval.ts';
import { isWindow, WhatIfMatch, type WhatIfSettings, type WhatIfUpdate } from '@ninelives/engine';
import { DEFAULT_CLOCK, type MatchEvent, type Move, type Refusal } from '@ninelives/events';
import { expose } from 'comlink';
import type { Latest } from './useWorker.ts';

const WINDOW_PAUSE_MS = 400;

let match: WhatIfMatch;
let report: (latest: Latest<WhatIfUpdate>) => unknown;
let botTimer: ReturnType<typeof setTimeout> | undefined;

async function show(update: WhatIfUpdate): Promise<void> {
  clearTimeout(botTimer);
  const pause = isWindow(update.game.prompt?.kind) ? WINDOW_PAUSE_MS : DEFAULT_CLOCK.botMs;
  if (match.awaitsBot) botTimer = setTimeout(() => show(match.moveBot()), pause);
  await report(update);
}

const table = {
  start(log: readonly MatchEvent[], settings: WhatIfSettings, reportTo: typeof report): Promise<void> {
    report = reportTo;
    match = new WhatIfMatch(log, settings);
    return show({ game: match.game, events: [] });
  },

  /** Null if the move was made. */
  async move(move: Move, prompt: number): Promise<Refusal | null> {
    const outcome = match.move(move, prompt);
    if ('code' in outcome) return outcome;
    await show(outcome);
    return null;
  },
};

// A bot moves outside any call, so no promise would carry its failure to the page.
addEventListener('error', () => report('failed'));

export type WhatIfServer = typeof table;
expose(table);
