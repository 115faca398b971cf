import { useLocationProperty } from 'wouter/use-browser-location';

export const ACCOUNT_PATH = '/account';

/** The token rides in the fragment, which a browser sends to no server and so to no log. */
export const accountLink = (token: string): string => `${ACCOUNT_PATH}#${new URLSearchParams({ token })}`;

const linkedToken = () =>
  location.pathname === ACCOUNT_PATH ? new URLSearchParams(location.hash.slice(1)).get('token') : null;

/** The token in the address, if an account link has just been opened. */
export const useLinkedToken = (): string | null => useLocationProperty(linkedToken);

/** An id as it stands, or the last part of a link to a profile. */
export const playerIdIn = (text: string): string => /([\w-]+)\/?(?:[?#].*)?$/.exec(text.trim())?.[1] ?? text;
