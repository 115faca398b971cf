export * from './commands.ts';
export * from './settings.ts';
export * from './tournament.ts';
