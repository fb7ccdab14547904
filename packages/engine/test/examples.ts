import { readFileSync } from 'node:fs';

export interface Example {
  readonly program: string;
  /** What it prints, if a `text` block comes straight after it. */
  readonly output: string | undefined;
}

export function examplesIn(file: string): Example[] {
  const blocks = readFileSync(file, 'utf8').matchAll(/^```[jt]s\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms);
  return Array.from(blocks, ([, program = '', output]) => ({ program, output }));
}
