export * from './decode-text.ts';
export { JsonReader } from './json-reader.ts';
export * from './read-log-file.ts';
export * from './unreadable-file.ts';
