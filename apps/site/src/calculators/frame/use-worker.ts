import { Runner } from '@woundbook/ui';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Form } from '../form/address.ts';
import type { Outcome } from '../form/reading.ts';
import type { FormState } from '../form/use-form.ts';
import type { JobName, Reply, Request } from './worker.ts';

export interface Work {
  readonly stage: 'working' | 'done' | 'cancelled' | 'failed';
  /** Done so far, from 0 to 1. */
  readonly share: number;
  /** What is on show is a first estimate of the answer being worked out. */
  readonly draft: boolean;
  /** The worker's own time for the last answer. */
  readonly milliseconds: number;
  readonly cancel: () => void;
  readonly restart: () => void;
}

const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The form as it was when a field that bears on the answer last changed. */
function useQuestion(form: Form, views: readonly string[]): Form {
  const asked = useRef(form);
  const differs = (key: string) => form[key] !== asked.current[key] && !views.includes(key);
  if (form !== asked.current && [form, asked.current].some((it) => Object.keys(it).some(differs))) asked.current = form;
  return asked.current;
}

export interface Asked<Value> {
  readonly job: JobName;
  readonly state: FormState;
  /** The example's answer, worked out when the site was built. */
  readonly first: Outcome<Value>;
  /** The fields that only change how an answer is shown. */
  readonly views?: readonly string[];
}

/** Answers in a worker, so that a long job never holds up typing. */
export function useWorker<Value>({ job, state, first, views = [] }: Asked<Value>) {
  const form = useQuestion(state.form, views);
  const [runner] = useState(() => new Runner<Request, Reply>(startWorker));
  const [last, setLast] = useState({ form, outcome: first, draft: false, milliseconds: 0 });
  const [run, setRun] = useState<{ form?: Form; stage: Work['stage']; share: number }>({ stage: 'working', share: 0 });
  const started = useRef<Form>();

  function start() {
    // The page came with the example's answer, which is not the answer to an address that asks something else.
    if (!started.current && form !== state.shape.example) setLast({ ...last, outcome: { problems: {} } });
    started.current = form;
    runner.run(
      { job, form },
      (reply) =>
        'share' in reply
          ? setRun({ form, stage: 'working', share: reply.share })
          : setLast({ ...reply, form, outcome: reply.outcome as Outcome<Value> }),
      () => setRun({ form, stage: 'failed', share: 0 }),
    );
  }

  // Not in an effect, which would leave the worker idle until the page had been painted.
  if (state.ready && started.current !== form) start();
  useEffect(() => () => runner.stop(), [runner]);

  const now = run.form === form ? run : { stage: 'working' as const, share: 0 };
  const work: Work = {
    stage: last.form === form && !last.draft ? 'done' : now.stage,
    draft: last.form === form && last.draft,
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
