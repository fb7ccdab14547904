export * from './edits.ts';
export * from './memory.ts';
export * from './store.ts';
