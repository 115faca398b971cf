// What `ninelives/engine` offers. Every name here is kept for good.
export { EDITIONS } from './editions/editions.ts';
export { type RulesetProblem, rulesetProblem } from './editions/problems.ts';
export { rulesetOf } from './editions/ruleset.ts';
export { decide, type Outcome } from './machine/decide.ts';
export type { Command } from './rules/commands.ts';
export { create } from './rules/creation.ts';
export { redact } from './secrecy/redact.ts';
export { viewOf } from './secrecy/view.ts';
export { evolve, fold } from './state/evolve.ts';
export type { Game } from './state/game.ts';
export { readLog } from './verification/read-log.ts';
export { type Verification, verifyLog } from './verification/verify-log.ts';
