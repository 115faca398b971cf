export const COMMUNITY_ERRORS = {} as const;
