export * from './decode-text.ts';
export * from './read-log-file.ts';
export * from './unreadable-file.ts';
