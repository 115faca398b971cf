export { checkLog } from './audit/check.ts';
export { noticingKey } from './audit/notices.ts';
export { CLIENT_ERRORS } from './errors.ts';
// The web app has a component called LiveMatch.
export type { LiveMatch as MatchConnection } from './live/live-match.ts';
export * from './public.ts';
export { randomHex } from './random.ts';
export { wasAtTable } from './records/record.ts';
