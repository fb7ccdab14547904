import type { Fix, Verdict, WholeDay } from '@woundbook/engine';
import { counted, percent, Progress, useWorkers, type Task } from '@woundbook/ui';
import { RULE_SET_NAMES } from '@woundbook/workbook';
import type { ComponentChildren } from 'preact';
import { useCallback } from 'preact/hooks';
import { EncounterRow } from './encounter-row.tsx';
import type { JOBS } from './jobs.ts';
import { Measure } from './measure.tsx';
import { PrintButton } from './print-button.tsx';
import { startWorker } from './start-worker.ts';
import { NO_SURVEY, survey, type Roster, type Row, type Survey } from './survey.ts';

const WORKERS = Math.min(4, globalThis.navigator?.hardwareConcurrency || 2);

const figuresOf = ({ report }: Row) => (report && !report.problem ? report : undefined);

function summaryOf(rows: readonly Row[]): string {
  const earning = (verdict: Verdict) => rows.filter((row) => figuresOf(row)?.verdicts.includes(verdict)).length;
  const counts = [
    ...(['deadlier', 'slog', 'safer', 'similar'] as const).map((it) => [
      earning(it),
      it === 'slog' ? 'turning into a slog' : it,
    ]),
    [rows.filter(({ report }) => report?.problem).length, 'that could not be fought'],
  ];
  return `${counted(rows.length, 'encounter')}: ${counts.flatMap(([count, what]) => (count ? `${count} ${what}` : [])).join(', ')}.`;
}

function Day({ day }: { readonly day: WholeDay | string }) {
  if (typeof day === 'string') return <p class="wb-error">The whole day could not be played. {day}</p>;
  const { figures, plain } = day;
  const turn = figures.encounters.find(({ allAlive }) => allAlive < 0.5);
  return (
    <section class="adv-row adv-day" aria-label="The whole day">
      <div class="adv-name">
        <h3>The whole day</h3> <small>in order, with wounds and spent uses carried, and healing between</small>
      </div>
      <dl class="adv-measures">
        <Measure label="Every fight won" value={figures.wins} plain={plain.wins} />
        <Measure label="Anyone dies" value={figures.anyDead} plain={plain.anyDead} />
        <Measure label="All see the evening" value={figures.evening} plain={plain.evening} />
      </dl>
      {turn && (
        <p class="adv-fix">
          After {turn.encounter}, the chance that all are alive and unbeaten is down to {percent(turn.allAlive, 0)}.
        </p>
      )}
    </section>
  );
}

interface ReportProps {
  readonly site: string;
  /** Another object starts the report again. */
  readonly fight: Roster;
  /** Stays in view at the head of the report. */
  readonly children?: ComponentChildren;
  readonly onFix: (fix: Fix, encounter: string) => void;
}

/** Each encounter against the rested party, beside the same fight under plain hit points. */
export function AdventureReport({ fight, children, ...rest }: ReportProps) {
  const task = useCallback<Task<typeof JOBS, Survey>>((...given) => survey(fight, ...given), [fight]);
  const work = useWorkers(startWorker, task, WORKERS);
  const { stage, problem, latest: { rows, day, notes } = NO_SURVEY } = work;
  const fought = rows.flatMap((row) => figuresOf(row) ?? []);
  const longest = Math.max(1, ...fought.flatMap(({ figures, plain }) => [figures.rounds, plain.rounds]));
  return (
    <div class="adv" data-survey={stage}>
      <div class="adv-head">
        <p role="status">{stage === 'done' ? summaryOf(rows) : stage === 'working' && 'Fighting…'}</p>
        {children}
        {stage === 'done' ? <PrintButton /> : <Progress work={work} />}
      </div>
      {!problem && (
        <>
          <p class="adv-legend">
            <span data-rules="variant">{RULE_SET_NAMES[fight.rules]}</span>{' '}
            <span data-rules="plain">Plain hit points</span>
          </p>
          <ol>
            {rows.map((row) => (
              <EncounterRow key={row.encounter} fight={fight} row={row} longest={longest} {...rest} />
            ))}
          </ol>
          {day && <Day day={day} />}
          {stage === 'done' && fought[0] && (
            <p class="wb-hint">
              From {counted(fought[0].figures.fights, 'fight')} each, against the rested party. {notes.join(' ')}
            </p>
          )}
        </>
      )}
    </div>
  );
}
