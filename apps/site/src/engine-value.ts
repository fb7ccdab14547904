import type { Result } from '@woundbook/engine';

/** For inputs that the site itself wrote, where a refusal should stop the build. */
export function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.error.message);
}
