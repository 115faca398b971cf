import type { Settings } from '../../platform/settings.ts';
import { nativeSigner } from '../../platform/signing/native.ts';
import { readSecret, SIGNING_KEY } from '../../platform/storage/secrets.ts';
import type { Database } from '../../platform/storage/tables.ts';

/** The public keys whose seals count: the one that is set, the one that is stored, and any `earlier` ones. */
export async function serverKeys(db: Database, { signingKey }: Settings, earlier: string[] = []): Promise<string[]> {
  const secrets = [signingKey, await readSecret(db, SIGNING_KEY)];
  return [...secrets.flatMap((secret) => (secret ? nativeSigner(secret).key : [])), ...earlier];
}
