// All that needs the turn machine. The client loads this only when it first has something to check.
export { checkLogText } from './audit/check.ts';
export { checkTournament } from './tournaments/check.ts';
