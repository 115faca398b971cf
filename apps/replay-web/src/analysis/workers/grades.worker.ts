import '../../app/without-eval.ts';
import { decisionsOf, HABIT_EFFORT, readLog } from '@ninelives/engine';

addEventListener('message', ({ data: { text, seat } }: MessageEvent<{ text: string; seat: number }>) => {
  const { events } = readLog(new TextEncoder().encode(text));
  postMessage([...decisionsOf(events, seat, HABIT_EFFORT)]);
});
