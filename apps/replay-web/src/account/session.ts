// Safari clears a site's storage after a week without a visit, but not a cookie that its server has set.
import { client } from '../api/client.ts';
import { account } from './account.ts';

/** A server that is slow to answer must not keep the app from showing. */
const PATIENCE_MS = 2000;

let writing: Promise<unknown> = Promise.resolve();

/** Sends one request about the cookie at a time. Otherwise a slow answer could overwrite a newer cookie. */
function inTurn(write: () => Promise<void>): Promise<void> {
  const written = writing.then(write);
  writing = written.catch(() => {});
  return written;
}

/** Takes up the account in the cookie, if this browser has no other. Says whether it has one now. */
export async function resumeSession(): Promise<boolean> {
  const kept = account.get() ? null : await client.accounts.session();
  if (kept && !account.get()) account.set(kept);
  return account.get() !== null;
}

/** Brings back an account that storage has lost, and from then on keeps the cookie in step with the account. */
export function startSession(): Promise<unknown> {
  let kept: string | undefined;

  function keep(): void {
    const token = account.get()?.token;
    if (token === kept) return;
    kept = token;
    inTurn(async () => (account.get() ? client.accounts.keepSession() : undefined)).catch(() => {
      kept = undefined;
    });
  }

  keep();
  account.subscribe(keep);
  addEventListener('online', keep);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([resumeSession().catch(() => {}), patience]);
}

/** The cookie goes first, or the next visit would bring the account back. */
export function signOut(): Promise<void> {
  return inTurn(async () => {
    await client.accounts.endSession();
    account.set(null);
  });
}
