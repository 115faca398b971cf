// Stands in for the server: it holds the hidden cards, moves the bots, and tells the page what its seat may know.
import '../../app/without-eval.ts';
import { isWindow, WhatIfMatch, type WhatIfUpdate } from '@ninelives/engine';
import { DEFAULT_CLOCK } from '@ninelives/events';
import type { Reply, Request } from './useWhatIf.ts';

const WINDOW_PAUSE_MS = 400;

let match: WhatIfMatch | undefined;
let botTimer: ReturnType<typeof setTimeout> | undefined;

const reply = (message: Reply) => postMessage(message);

function show(playing: WhatIfMatch, update: WhatIfUpdate): void {
  reply({ update });
  clearTimeout(botTimer);
  if (!playing.awaitsBot) return;
  const pause = isWindow(update.game.prompt?.kind) ? WINDOW_PAUSE_MS : DEFAULT_CLOCK.botMs;
  botTimer = setTimeout(() => show(playing, playing.moveBot()), pause);
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('settings' in data) {
    match = new WhatIfMatch(data.log, data.settings);
    show(match, { game: match.game, events: [] });
  } else if (match) {
    const outcome = match.move(data.move, data.prompt);
    if (!('code' in outcome)) show(match, outcome);
    reply({ refusal: 'code' in outcome ? outcome : null });
  }
});
