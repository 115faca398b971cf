import { setTimeout as sleep } from 'node:timers/promises';
import { change } from '../../apps/server/src/matches/change.ts';
import { openMatch, seatBot } from '../../apps/server/src/matches/lobby.ts';
import type { MatchServices } from '../../apps/server/src/matches/services.ts';
import { figure, median } from '../rig/figures.ts';

const PAUSE_MS = 20;
const CHANGES_A_LOBBY = 500;

export const PROBE_HEAD = ['a move, ms', 'the slowest, ms', 'the slowest, CPU ms'];

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * While `work` runs, commits a change to another table every 20 ms, and times each from when it was due.
 * On a busy machine the last figure is the one to trust: it is at most the CPU time that the process used meanwhile.
 */
export async function probeDuring(services: MatchServices, work: () => Promise<unknown>): Promise<string[]> {
  const [waits, cpuWaits]: [number[], number[]] = [[], []];
  const newLobby = () => openMatch(services, null, { edition: 'original', seats: 3 });
  let lobby = await newLobby();
  let isWorking = true;

  async function probe(): Promise<void> {
    do {
      const [dueAt, cpuBefore] = [performance.now() + PAUSE_MS, cpuMs()];
      await sleep(PAUSE_MS);
      if (lobby.game.seq > CHANGES_A_LOBBY) lobby = await newLobby();
      await change(lobby, (proposal, at) =>
        proposal.game.seats.length > 0 ? proposal.decide({ type: 'unseat', at, seat: 0 }) : seatBot(proposal, at),
      );
      const wait = performance.now() - dueAt;
      waits.push(wait);
      cpuWaits.push(Math.min(wait, cpuMs() - cpuBefore));
    } while (isWorking);
  }

  const probing = probe();
  await work().finally(() => {
    isWorking = false;
  });
  await probing;
  return [median(waits), Math.max(...waits), Math.max(...cpuWaits)].map(figure);
}
