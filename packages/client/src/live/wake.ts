/** A locked phone drops its socket and says nothing, so a page that wakes must not trust the one it has. */
export function onWake(listener: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const watching = new AbortController();
  const { signal } = watching;
  document.addEventListener('visibilitychange', () => document.visibilityState === 'visible' && listener(), { signal });
  // Being offline is only a doubt, since a server on the same machine still answers. A new socket settles it.
  for (const change of ['online', 'offline']) {
    document.defaultView?.addEventListener(change, () => listener(), { signal });
  }
  return () => watching.abort();
}
