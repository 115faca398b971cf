import { hasEnded } from '@ninelives/engine';
import type { View } from '@ninelives/events';
import type { MatchState } from './state.ts';

interface Store {
  getState(): MatchState;
  subscribe(listener: () => void): () => void;
}

const nextChange = (store: Store) =>
  new Promise<void>((resolve) => {
    const unsubscribe = store.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });

/** Always the newest view, up to the last of the match: a slow reader skips those that it is too late to answer. */
export async function* viewsOf(store: Store): AsyncGenerator<View, void> {
  let shown: View | null = null;
  while (!shown || !hasEnded(shown)) {
    const { view, connection, error } = store.getState();
    if (error) throw error;
    if (connection === 'closed') return;
    if (view && view !== shown) {
      shown = view;
      yield view;
    } else {
      await nextChange(store);
    }
  }
}
