import type { Decision } from '@ninelives/engine';
import type { MatchSummary } from '@ninelives/events';
import { useEffect, useState } from 'react';
import { client } from '../../api/client.ts';
import { type Graded, recall, remember } from './graded.ts';

async function grade(worker: Worker, match: string, seat: number): Promise<Graded> {
  const text = await client.log(match);
  const decisions = await new Promise<Decision[]>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Decision[]>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage({ text, seat });
  });
  return { match, seat, decisions };
}

/** The player's decisions in each of `matches`, one match after another. Null stands for one that could not be graded. */
export function useGraded(player: string, matches: readonly MatchSummary[]): readonly (Graded | null)[] {
  const [graded, setGraded] = useState<(Graded | null)[]>([]);

  useEffect(() => {
    let worker: Worker | undefined;
    let isLeft = false;

    async function gradeAll(): Promise<void> {
      const done: (Graded | null)[] = [];
      for (const { id, seats } of matches) {
        const seat = seats.findIndex((sitter) => sitter.player === player);
        let result = recall(id, seat) ?? null;
        if (!result) {
          worker ??= new Worker(new URL('../workers/grades.worker.ts', import.meta.url), { type: 'module' });
          result = await grade(worker, id, seat).catch(() => null);
          if (isLeft) return;
          if (result) remember(result);
          else {
            // A worker that failed to load would never answer again.
            worker.terminate();
            worker = undefined;
          }
        }
        done.push(result);
        setGraded([...done]);
      }
    }

    void gradeAll();
    return () => {
      isLeft = true;
      worker?.terminate();
    };
  }, [player, matches]);

  return graded;
}
