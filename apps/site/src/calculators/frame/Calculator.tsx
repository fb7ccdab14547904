import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Outcome } from '../form/reading.ts';
import type { Formula } from '../form/formula.ts';
import { FieldsContext, type FormState } from '../form/use-form.ts';
import { Share } from './Share.tsx';
import { useWorker, type Asked, type Work } from './use-worker.ts';

interface CalculatorProps<Value> {
  readonly state: FormState;
  readonly outcome: Outcome<Value>;
  /** For a calculator that answers in a worker. */
  readonly work?: Work;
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

function Progress({ work }: { readonly work: Work }) {
  const working = work.stage === 'working';
  return (
    <div class="wb-panel calc-progress" data-stage={work.stage}>
      {working && <progress aria-label="Working it out" max={1} value={work.share || undefined} />}
      {working && work.draft && <span>A first estimate</span>}
      {work.stage === 'cancelled' && <span role="status">Cancelled.</span>}
      {work.stage === 'failed' && <span role="alert">The calculation could not be run.</span>}
      <button type="button" class="wb-button" onClick={working ? work.cancel : work.restart}>
        {working ? 'Cancel' : 'Start again'}
      </button>
    </div>
  );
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
  const draft = work?.draft === true && !stopped;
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
          {work && (slow || stopped) && <Progress work={work} />}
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

type WorkerProps<Value> = Asked<Value> & Omit<CalculatorProps<Value>, 'outcome' | 'work'>;

/** The worker's replies are heard here, below whatever builds the fields, so that they redraw the answer alone. */
export function WorkerCalculator<Value>(props: WorkerProps<Value>) {
  return <Calculator {...props} {...useWorker(props)} />;
}
