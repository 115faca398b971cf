export * from './impossible.ts';
export * from './position.ts';
export * from './referee.ts';
export * from './set-up.ts';
