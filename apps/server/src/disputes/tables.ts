export type DisputeTables = Record<never, never>;
