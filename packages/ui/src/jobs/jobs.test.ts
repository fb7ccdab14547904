import type { Job } from '@woundbook/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { Runner } from './runner.ts';
import { serve, type SoFar } from './serve.ts';

const begun: string[] = [];

const JOBS = {
  greet(name: string) {
    begun.push(name);
    return { text: `Hail, ${name}` };
  },
  *count(last: number, soFar: SoFar<{ reached: number }>): Job<{ reached: number }> {
    for (let reached = 0; reached < last; reached++) {
      soFar(() => ({ reached }));
      yield reached / last;
    }
    return { reached: last };
  },
  fumble(): object {
    throw new Error('A bug');
  },
};

/** A runner whose worker is this thread. */
function connected() {
  const scope = new EventTarget();
  const worker = {
    postMessage: (data: unknown) => scope.dispatchEvent(new MessageEvent('message', { data })),
    onmessage: vi.fn<(message: { data: unknown }) => void>(),
    onerror: () => {},
    terminate: () => {},
  };
  vi.stubGlobal('addEventListener', scope.addEventListener.bind(scope));
  vi.stubGlobal('postMessage', (data: unknown) => worker.onmessage({ data }));
  vi.stubGlobal('reportError', () => worker.onerror());
  serve(JOBS);
  return new Runner<typeof JOBS>(() => worker as unknown as Worker);
}

afterEach(() => vi.unstubAllGlobals());

test('of the edits that pile up behind a job, only the last is answered', async () => {
  const runner = connected();
  const answers = ['A', 'As', 'Ash'].map((name) => runner.run('greet', name));

  expect([await Promise.race(answers), begun]).toEqual([{ text: 'Hail, Ash' }, ['Ash']]);
});

test('a first estimate comes at once, and an endless job gives way to the next question', async () => {
  const runner = connected();
  const first = await new Promise((resolve) => void runner.run('count', Infinity, ({ answer }) => resolve(answer)));

  expect([first, await runner.run('count', 3)]).toEqual([{ reached: 0 }, { reached: 3 }]);
});

test('a job that throws is a failure, and not a wait without end', async () => {
  await expect(connected().run('fumble', undefined)).rejects.toThrow('could not be worked out');
});
