// Spectators of one match. Each job first sends the last crowd home, and says how many of it saw the seal.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { serveJobs } from '../rig/workers.ts';
import { connect } from './match.ts';

export interface CrowdJob {
  url: string;
  match: string;
  size: number;
}

const SETTLE_MS = 500;
const crowd: WebSocket[] = [];
let sawTheEnd = 0;

serveJobs(async ({ url, match, size }: CrowdJob) => {
  await sleep(SETTLE_MS);
  const count = sawTheEnd;
  sawTheEnd = 0;
  for (const socket of crowd.splice(0)) socket.close();
  while (crowd.length < size) {
    const socket = await connect(url, match, {});
    socket.on('message', (data: Buffer) => {
      if (data.includes('"type":"sealed"')) sawTheEnd++;
    });
    await once(socket, 'message');
    crowd.push(socket);
  }
  await sleep(SETTLE_MS);
  return count;
});
