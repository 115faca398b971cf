// Secrets ride in the fragment, which a browser sends to no server and so to no log.
import { useLocationProperty } from 'wouter/use-browser-location';

export const inviteLink = (code: string): string => `/door#invite=${code}`;

/** The code in a pasted link, or the text itself. */
export const inviteCodeIn = (text: string): string => /invite=(\w+)/.exec(text)?.[1] ?? text.trim();

export const useFragmentField = (name: 'invite' | 'admin'): string | null =>
  useLocationProperty(() => new URLSearchParams(location.hash.slice(1)).get(name));
