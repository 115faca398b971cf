export { checkLog } from './audit/check.ts';
export { CLIENT_ERRORS } from './errors.ts';
export type { LiveMatch as MatchConnection } from './live/live-match.ts';
export * from './public.ts';
