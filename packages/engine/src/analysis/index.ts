export * from '../simulation/series.ts';
export * from '../simulation/statistics.ts';
