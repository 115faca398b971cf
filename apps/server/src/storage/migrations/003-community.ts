export const community: string[] = [];
