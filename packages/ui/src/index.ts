export * from './addresses.ts';
export * from './fields.tsx';
export * from './jobs/runner.ts';
export * from './jobs/use-work.tsx';
export * from './numbers.ts';
export * from './pools.tsx';
export * from './rule-links.tsx';
