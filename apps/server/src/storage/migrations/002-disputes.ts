export const disputes: string[] = [];
