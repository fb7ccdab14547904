import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['{src,tests}/**/*.test.{ts,tsx}'], testTimeout: 30_000 } });
