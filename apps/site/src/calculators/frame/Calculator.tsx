import { Progress, useJob, type Work } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Form } from '../form/address.ts';
import type { Outcome } from '../form/reading.ts';
import type { Formula } from '../form/formula.ts';
import { FieldsContext, type FormState } from '../form/use-form.ts';
import { Share } from './Share.tsx';
import type { JOBS } from './worker.ts';

interface CalculatorProps<Value> {
  readonly state: FormState;
  readonly outcome: Outcome<Value>;
  /** For a calculator that answers in a worker. */
  readonly work?: Work<unknown> | undefined;
  readonly show: (value: Value) => ComponentChildren;
  /** For an answer that has several formulas. */
  readonly formulaOf?: (value: Value) => Formula;
  /** For an answer whose gist depends on what is in view. */
  readonly headlineOf?: (value: Value) => string;
  /** A field that bears on the formula alone. */
  readonly byFormula?: ComponentChildren;
  /** The answer goes under the fields, however much room there is. */
  readonly wide?: boolean;
  /** The fields. */
  readonly children: ComponentChildren;
}

/** A quicker answer comes without a flicker of progress, and a slower one shows some within 100 ms. */
const PATIENCE = 80;

function useLasting(now: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!now) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), PATIENCE);
    return () => clearTimeout(timer);
  }, [now]);
  return now && lasted;
}

/** Fields on one side and the answer on the other. */
export function Calculator<Value>(props: CalculatorProps<Value>) {
  const { state, outcome, work, show, formulaOf, headlineOf, byFormula, wide, children } = props;
  const { form, set, ready, notices } = state;
  const { problems } = outcome;
  const stage = work?.stage ?? 'done';
  const [problem] = Object.values(problems);
  const slow = useLasting(stage === 'working');
  const stopped = stage === 'cancelled' || stage === 'failed';
  const answer = stopped ? undefined : outcome.answer;
  const draft = stage === 'working' && work?.answer !== undefined;
  const gist = answer && (headlineOf?.(answer.value) ?? answer.headline);
  const waiting = draft ? `Roughly, so far. ${gist}` : slow ? 'Working it out…' : undefined;
  // What an answer shows of the form, it reads from the context.
  const shown = useMemo(() => answer && show(answer.value), [answer?.value]);
  const context = useMemo(() => ({ form, problems, set }), [form, JSON.stringify(problems), set]);
  const results = useRef<HTMLDivElement>(null);
  const fields = useRef<HTMLFieldSetElement>(null);

  function reveal() {
    const place = problem ? fields.current?.querySelector('.wb-error') : results.current;
    place?.scrollIntoView({ block: problem ? 'center' : 'start', behavior: 'smooth' });
  }

  return (
    <FieldsContext.Provider value={context}>
      <div
        class="calc not-content"
        data-ready={ready}
        data-wide={wide}
        data-stage={stage}
        data-draft={draft}
        data-worked={work?.milliseconds}
      >
        {notices.map((notice) => (
          <p key={notice} class="wb-error calc-notice" role="alert">
            {notice}
          </p>
        ))}
        <fieldset class="calc-fields" disabled={!ready} aria-label="What to work out" ref={fields}>
          {children}
          <button type="button" class="calc-headline" data-problem={problem !== undefined} onClick={reveal}>
            <span aria-live="polite" aria-busy={draft}>
              {problem ?? waiting ?? gist ?? 'No answer yet.'}
            </span>
          </button>
        </fieldset>
        <div class="calc-results" ref={results}>
          {work && (slow || stopped) && <Progress work={work}>{draft && <span>A first estimate</span>}</Progress>}
          {problem && <p class="wb-panel wb-error calc-blocked">No answer until this is put right. {problem}</p>}
          {answer && (
            <div class="calc-answer" data-stale={slow && !draft}>
              {shown}
              {/* A field in the answer keeps the focus through a long job, but an old formula is not to be copied. */}
              <div inert={slow}>
                <Share formula={formulaOf?.(answer.value) ?? answer.formula} state={state}>
                  {byFormula}
                </Share>
              </div>
            </div>
          )}
        </div>
      </div>
    </FieldsContext.Provider>
  );
}

interface WorkerProps<Value> extends Omit<CalculatorProps<Value>, 'outcome' | 'work'> {
  readonly job: keyof typeof JOBS;
  /** The example's answer, worked out when the site was built. */
  readonly first: Outcome<Value>;
  /** The fields that only change how an answer is shown. */
  readonly views?: readonly string[];
}

const startWorker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** The form as it was when a field that bears on the answer last changed. */
function useQuestion(form: Form, views: readonly string[]): Form {
  const asked = useRef(form);
  const differs = (key: string) => form[key] !== asked.current[key] && !views.includes(key);
  if (form !== asked.current && [form, asked.current].some((it) => Object.keys(it).some(differs))) asked.current = form;
  return asked.current;
}

/** The worker's replies are heard here, below whatever builds the fields, so that they redraw the answer alone. */
export function WorkerCalculator<Value>({ job, first, views = [], ...props }: WorkerProps<Value>) {
  const { form, shape, ready } = props.state;
  const question = useQuestion(form, views);
  // The example is asked too, so that the worker is warm for the first edit.
  const work = useJob<typeof JOBS, typeof job>(startWorker, job, ready ? question : undefined);
  // The page came with the example's answer, which is not the answer to an address that asks something else.
  const opening = useMemo(() => (question === shape.example ? first : { problems: {} }), [ready]);
  if (question === shape.example) return <Calculator {...props} outcome={first} />;
  return <Calculator {...props} outcome={(work.latest as Outcome<Value> | undefined) ?? opening} work={work} />;
}
