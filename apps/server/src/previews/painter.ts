import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../platform/api-error.ts';

const PICTURES_KEPT = 100;
const MAX_WAITING = 20;
/** The thread holds fonts and a renderer, and most servers seldom need it. */
const IDLE_MS = 60_000;

function startWorker(): Worker {
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('./painter.worker.js', import.meta.url));
  // From source, a new thread needs the TypeScript loader again.
  const source = JSON.stringify(new URL('./painter.worker.ts', import.meta.url));
  return new Worker(`import('tsx/esm/api').then(({ tsImport }) => tsImport(${source}, ${source}))`, { eval: true });
}

/** Makes PNGs off the thread that plays the moves, one at a time. */
export class Painter {
  readonly #pictures = new LRUCache<string, Buffer>({ max: PICTURES_KEPT, fetchMethod: (svg) => this.#enqueue(svg) });
  #worker: Worker | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #idle: NodeJS.Timeout | undefined;

  paint(svg: string): Promise<Buffer> {
    return this.#pictures.forceFetch(svg);
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idle);
    const worker = this.#worker;
    this.#worker = null;
    await worker?.terminate();
  }

  async #enqueue(svg: string): Promise<Buffer> {
    if (this.#waiting >= MAX_WAITING)
      throw new ApiError('rate-limited', 'Too many pictures are being made. Try again shortly.');
    clearTimeout(this.#idle);
    this.#waiting++;
    const picture = this.#queue.then(() => this.#render(svg));
    this.#queue = picture.catch(() => this.stop());
    try {
      return await picture;
    } finally {
      if (--this.#waiting === 0) this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  async #render(svg: string): Promise<Buffer> {
    this.#worker ??= startWorker();
    this.#worker.postMessage(svg);
    const [png] = await once(this.#worker, 'message');
    return Buffer.from(png);
  }
}
