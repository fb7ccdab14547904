import { defineConfig } from 'vitest/config';

// No test changes a module or a global, so each worker loads the engine once.
export default defineConfig({ test: { testTimeout: 60_000, isolate: false } });
