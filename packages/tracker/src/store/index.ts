export * from './edits.ts';
export * from './store.ts';
