export * from '../dist/index.js';
export * from '../dist/sheet/index.js';
