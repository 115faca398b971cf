import { useRef, useState } from 'react';

export interface Action {
  busy: boolean;
  /** Why the last run failed, for `<Problem>`. */
  error: unknown;
  /** Does nothing while an earlier run is under way, so that a double click asks once. */
  run(work: () => Promise<unknown>): void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    } finally {
      running.current = false;
    }
  }

  return { busy: state.busy, error: state.error, run };
}
