import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Lane } from './lane.ts';
import { survey, type Roster, type Survey } from './survey.ts';

export type Stage = 'working' | 'done' | 'cancelled' | 'failed';

const MOST_LANES = 4;
/** Progress comes many times a frame, and each redraw takes time from the workers. */
const REDRAW_EVERY = 150;

const NOTHING: Survey = { rows: [], notes: [], share: 0 };

/** Surveys a roster in workers, and again whenever `fight` is another object. */
export function useSurvey(fight: Roster) {
  const [lanes] = useState(() =>
    Array.from({ length: Math.min(MOST_LANES, globalThis.navigator?.hardwareConcurrency || 2) }, () => new Lane()),
  );
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<{ sofar: Survey; stage: Stage; problem?: string }>({
    sofar: NOTHING,
    stage: 'working',
  });
  const [cancelled, setCancelled] = useState<Roster>();
  const stop = () => lanes.forEach((lane) => lane.stop());
  const isCancelled = cancelled === fight;

  useLayoutEffect(() => {
    if (isCancelled) return stop();
    const asked = new AbortController();
    let [sofar, due] = [NOTHING, 0];
    const set = (stage: Stage, problem?: string) =>
      asked.signal.aborted || setState({ sofar, stage, ...(problem && { problem }) });
    const show = (next: Survey) => {
      const hadFigures = sofar.rows.some(({ report, rough }) => report && rough) || sofar.share > 0;
      sofar = next;
      if (hadFigures && performance.now() < due) return;
      due = performance.now() + REDRAW_EVERY;
      set('working');
    };
    survey(fight, state.sofar, lanes, show, asked.signal).then(
      () => set('done'),
      (thrown: Error) => {
        set('failed', thrown.message);
        asked.abort();
      },
    );
    return () => asked.abort();
  }, [fight, isCancelled, attempt]);
  useEffect(() => stop, []);

  return {
    ...state,
    stage: isCancelled ? 'cancelled' : state.stage,
    cancel: () => setCancelled(fight),
    restart: () => {
      setCancelled(undefined);
      setAttempt(attempt + 1);
    },
  };
}
