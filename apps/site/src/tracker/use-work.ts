import { reasonOf } from '@woundbook/tracker';
import { useState } from 'preact/hooks';

/** Runs one piece of work at a time, and keeps why it failed. */
export function useWork() {
  const [state, setState] = useState<{ busy?: boolean; problem?: string }>({});
  async function run(failure: string, work: () => Promise<unknown>): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    await work().then(
      () => setState({}),
      (thrown: unknown) => setState({ problem: `${failure} ${reasonOf(thrown)}` }),
    );
  }
  return { ...state, run };
}
