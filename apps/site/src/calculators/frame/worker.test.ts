import { expect, test, vi } from 'vitest';
import { CREATURE } from '../creature/fields.ts';
import type { Reply, Request } from './worker.ts';

test('of the edits that pile up behind a job, only the last is answered', async () => {
  const scope = new EventTarget();
  const replies: Reply[] = [];
  vi.stubGlobal('addEventListener', scope.addEventListener.bind(scope));
  vi.stubGlobal('postMessage', (reply: Reply) => replies.push(reply));
  vi.stubGlobal('reportError', vi.fn());
  await import('./worker.ts');

  for (const [at, name] of ['A', 'As', 'Ash'].entries()) {
    const data: Request = { id: at + 1, job: 'creature', form: { ...CREATURE.example, 'creature.name': name } };
    scope.dispatchEvent(new MessageEvent('message', { data }));
  }

  await vi.waitFor(() => expect(replies.at(-1)?.id).toBe(3));
  expect(replies).toMatchObject([{ outcome: { answer: { value: { picked: { entry: { name: 'Ash' } } } } } }]);
});
