import { stored, useStored } from '../storage/stored.ts';

/** Kept until the desk is locked, since the console shows it only once. */
export const adminToken = stored('admin-token', (found) => (typeof found === 'string' ? found : null));

export const useAdminToken = (): string | null => useStored(adminToken);

/** What each control of the desk is given. */
export interface AdminProps {
  token: string;
  onChange(): void;
}
