export const tournamentPath = (id: string): string => `/t/${id}`;

/** The invitation is in the fragment, which reaches no log of a proxy and no other site. */
export const invitationPath = (id: string, invitation: string): string => `${tournamentPath(id)}#${invitation}`;

export const invitationInAddress = (): string | undefined => /^#([\w-]{1,64})$/.exec(location.hash)?.[1];
