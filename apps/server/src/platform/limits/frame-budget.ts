import { FRAME_BURST, FRAMES_PER_SECOND } from './limits.ts';

/** One socket's allowance of frames, as a token bucket. */
export class FrameBudget {
  #left = FRAME_BURST;
  #countedAt = performance.now();

  /** False if the frame is one too many. */
  spend(): boolean {
    const now = performance.now();
    this.#left = Math.min(FRAME_BURST, this.#left + ((now - this.#countedAt) * FRAMES_PER_SECOND) / 1000) - 1;
    this.#countedAt = now;
    return this.#left >= 0;
  }

  /** For a move that was played: the rules bound those, so a bot may play as fast as it can. */
  refund(): void {
    this.#left++;
  }
}
