import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Runner, type AnswerTo } from './runner.ts';
import type { Jobs, Report } from './serve.ts';

export interface Work<Answer> extends Report<Answer> {
  readonly stage: 'working' | 'done' | 'cancelled' | 'failed';
  /** Why it failed. */
  readonly problem?: string;
  /** The latest answer, which may be to an earlier question. */
  readonly latest: Answer | undefined;
  readonly cancel: () => void;
  readonly restart: () => void;
}

/** Puts a question to some workers, and reports what they answer. */
export type Task<Served extends Jobs, Answer> = (
  runners: readonly Runner<Served>[],
  report: (report: Report<Answer>) => void,
  latest: Answer | undefined,
) => Promise<unknown>;

/** Does a task in workers, so that it never holds up typing, and again whenever `task` is another function. */
export function useWorkers<Served extends Jobs, Answer>(
  startWorker: () => Worker,
  task: Task<Served, Answer> | undefined,
  workers = 1,
): Work<Answer> {
  const [runners] = useState(() => Array.from({ length: workers }, () => new Runner<Served>(startWorker)));
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => ({}), [task, attempt]);
  const [heard, setHeard] = useState<Partial<Work<Answer>> & { run?: object }>({});
  const hear = (news: Partial<Work<Answer>>) =>
    setHeard((now) => {
      const sofar = now.run === run ? now : { latest: now.latest };
      return { ...sofar, ...news, run, answer: news.answer ?? sofar.answer, latest: news.answer ?? now.latest };
    });
  const stop = () => runners.forEach((runner) => runner.stop());
  const end = (news: Partial<Work<Answer>>) => {
    stop();
    hear(news);
  };

  // Not in an effect, which would leave the workers idle until the page had been drawn.
  useMemo(() => {
    if (!task) return stop();
    for (const runner of runners) runner.ignore();
    task(runners, hear, heard.latest).then(
      () => hear({ stage: 'done' }),
      ({ message }: Error) => end({ stage: 'failed', problem: message }),
    );
  }, [run]);
  useEffect(() => stop, []);

  return {
    stage: task ? 'working' : 'done',
    share: 0,
    ...(heard.run === run && heard),
    latest: heard.latest,
    cancel: () => end({ stage: 'cancelled' }),
    restart: () => setAttempt(attempt + 1),
  };
}

/** One job in one worker, asked again whenever `question` is another object. */
export function useJob<Served extends Jobs, Name extends keyof Served & string>(
  startWorker: () => Worker,
  job: Name,
  question: Parameters<Served[Name]>[0] | undefined,
) {
  const task = useMemo<Task<Served, AnswerTo<Served[Name]>> | undefined>(
    () => question && (([runner], report) => runner!.run(job, question, report)),
    [job, question],
  );
  return useWorkers(startWorker, task);
}

/** How far some work has got, or why it stopped, and the button that stops or restarts it. */
export function Progress({ work, children }: { readonly work: Work<unknown>; readonly children?: ComponentChildren }) {
  const working = work.stage === 'working';
  return (
    <div class="wb-progress" data-stage={work.stage}>
      {working && <progress aria-label="Working it out" value={work.share || undefined} />}
      {work.stage === 'cancelled' && <span role="status">Cancelled.</span>}
      {work.problem && (
        <span role="alert" class="wb-error">
          {work.problem}
        </span>
      )}
      {children}
      <button type="button" class="wb-button" onClick={working ? work.cancel : work.restart}>
        {working ? 'Cancel' : 'Start again'}
      </button>
    </div>
  );
}
