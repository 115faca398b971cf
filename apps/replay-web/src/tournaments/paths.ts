import { useLocationProperty } from 'wouter/use-browser-location';

export const tournamentPath = (id: string): string => `/t/${id}`;

/** The invitation is in the fragment, which reaches no log of a proxy and no other site. */
export const invitationPath = (id: string, invitation: string): string => `${tournamentPath(id)}#${invitation}`;

/** Pasting the invitation into a tab that shows the tournament changes only the fragment, and loads nothing. */
export const useInvitation = (): string | undefined =>
  /^#([\w-]{1,64})$/.exec(useLocationProperty(() => location.hash))?.[1];
