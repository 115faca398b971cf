export * from './actions.ts';
export * from './narrate.ts';
export * from './scenes.ts';
