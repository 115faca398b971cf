export * from './attention.ts';
export * from './chat.ts';
export * from './frames.ts';
export * from './room.ts';
