import { useEffect, useRef, useState } from 'preact/hooks';
import type { Form } from '../form/address.ts';
import type { Outcome } from '../form/reading.ts';
import type { FormState } from '../form/use-form.ts';
import type { JobName, Reply, Request } from './worker.ts';

export interface Work {
  readonly stage: 'working' | 'done' | 'cancelled' | 'failed';
  /** Done so far, from 0 to 1. */
  readonly share: number;
  /** The worker's own time for the last answer. */
  readonly milliseconds: number;
  readonly cancel: () => void;
  readonly restart: () => void;
}

/** One worker, kept warm between jobs. A job in progress cannot hear messages, so stopping it ends the worker. */
class Runner {
  #worker: Worker | undefined;
  #busy = false;

  run(request: Request, hear: (reply: Reply) => void, fail: () => void): void {
    this.stop();
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#busy = true;
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#busy = 'share' in data;
      hear(data);
    };
    this.#worker.onerror = fail;
    this.#worker.postMessage(request);
  }

  stop(): void {
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}

/** The form as it was when a field that bears on the answer last changed. */
function useQuestion(form: Form, views: readonly string[]): Form {
  const asked = useRef(form);
  const differs = (key: string) => form[key] !== asked.current[key] && !views.includes(key);
  if (Object.keys({ ...asked.current, ...form }).some(differs)) asked.current = form;
  return asked.current;
}

/**
 * Answers in a worker, so that a long job never holds up typing.
 * `first` is the example's answer, worked out when the site was built. `views` only change how an answer is shown.
 */
export function useWorker<Value>(job: JobName, state: FormState, first: Outcome<Value>, views: readonly string[] = []) {
  const form = useQuestion(state.form, views);
  const [runner] = useState(() => new Runner());
  const [last, setLast] = useState({ form, outcome: first, milliseconds: 0 });
  const [run, setRun] = useState<{ form?: Form; stage: Work['stage']; share: number }>({ stage: 'working', share: 0 });
  const started = useRef<Form>();

  function start() {
    started.current = form;
    runner.run(
      { job, form },
      (reply) =>
        'share' in reply
          ? setRun({ form, stage: 'working', share: reply.share })
          : setLast({ form, outcome: reply.outcome as Outcome<Value>, milliseconds: reply.milliseconds }),
      () => setRun({ form, stage: 'failed', share: 0 }),
    );
  }

  // Not in an effect, which would leave the worker idle until the page had been painted.
  if (state.ready && started.current !== form) start();
  useEffect(() => () => runner.stop(), [runner]);

  const now = run.form === form ? run : { stage: 'working' as const, share: 0 };
  const work: Work = {
    stage: last.form === form ? 'done' : now.stage,
    share: now.share,
    milliseconds: last.milliseconds,
    cancel() {
      runner.stop();
      setRun({ form, stage: 'cancelled', share: 0 });
    },
    restart() {
      setRun({ form, stage: 'working', share: 0 });
      start();
    },
  };
  return { outcome: last.outcome, work };
}
