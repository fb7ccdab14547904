export * from './fields.tsx';
export * from './numbers.ts';
export * from './pools.tsx';
export * from './rule-links.tsx';
export * from './runner.ts';
