import type { MatchSummary } from '@ninelives/events';
import { useEffect, useState } from 'react';
import { client } from '../../api/client.ts';
import type { Connection } from '../../app/worker.ts';
import type { Analyst } from '../workers/analysis.worker.ts';
import { startAnalyst } from '../workers/useWorker.ts';
import { type Graded, recall, remember } from './graded.ts';

async function grade(worker: Connection<Analyst>, match: string, seat: number): Promise<Graded> {
  const text = await client.log(match);
  return { match, seat, decisions: await worker.ask((analyst) => analyst.grades(text, seat)) };
}

/** The player's decisions in each of `matches`, one match after another. Null stands for one that could not be graded. */
export function useGraded(player: string, matches: readonly MatchSummary[]): readonly (Graded | null)[] {
  const [graded, setGraded] = useState<(Graded | null)[]>([]);

  useEffect(() => {
    let worker: Connection<Analyst> | undefined;
    let isLeft = false;

    async function gradeAll(): Promise<void> {
      const done: (Graded | null)[] = [];
      for (const { id, seats } of matches) {
        const seat = seats.findIndex((sitter) => sitter.player === player);
        let result = recall(id, seat) ?? null;
        if (!result) {
          worker ??= startAnalyst();
          result = await grade(worker, id, seat).catch(() => null);
          if (isLeft) return;
          if (result) remember(result);
          else {
            // A worker that failed to load would never answer again.
            worker.stop();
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
      worker?.stop();
    };
  }, [player, matches]);

  return graded;
}
