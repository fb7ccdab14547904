import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SEAT_PAGE } from '../server/local.ts';

test("the phone's page is at most 60 kB gzipped", () => {
  const files = readdirSync(SEAT_PAGE).filter((name) => name.endsWith('.gz'));
  expect(files).toContain('index.html.gz');
  expect(files.reduce((sum, name) => sum + statSync(join(SEAT_PAGE, name)).size, 0)).toBeLessThanOrEqual(60_000);
});
