/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_PATIENCE_MS = 60_000;

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}
