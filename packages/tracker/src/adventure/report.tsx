import type { RosterChange, WholeDay } from '@woundbook/engine';
import { counted, Progress, useWorkers, type Task } from '@woundbook/ui';
import { RULE_SET_NAMES } from '@woundbook/workbook';
import type { ComponentChildren } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { EncounterRow } from './encounter-row.tsx';
import type { JOBS } from './jobs.ts';
import { Measure } from './measure.tsx';
import { PrintButton } from './print-button.tsx';
import { startWorker } from './start-worker.ts';
import { NO_SURVEY, survey, type Roster, type Row, type Survey } from './survey.ts';
import { headlineOf, notRunOf, wearOf, type Fought } from './wording.ts';

const WORKERS = Math.min(4, globalThis.navigator?.hardwareConcurrency || 2);

const figuresOf = ({ report }: Row) => (report && !report.problem ? report : undefined);

function Day({ day, fought }: { readonly day: WholeDay | string; readonly fought: readonly Fought[] }) {
  if (typeof day === 'string') return <p class="wb-error">The whole day could not be played. {day}</p>;
  const { figures, plain } = day;
  const wear = wearOf(figures, fought);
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
      {wear && <p class="adv-fix">{wear}</p>}
    </section>
  );
}

interface ReportProps {
  readonly site: string;
  /** Another object starts the report again. */
  readonly fight: Roster;
  /** Stays in view at the head of the report. */
  readonly children?: ComponentChildren;
  /** Makes a fix, or takes one back. `label` says which. */
  readonly onChange: (changes: readonly RosterChange[], label: string) => void;
}

/** Each encounter against the rested party, beside the same fight under plain hit points. */
export function AdventureReport({ fight, children, site, onChange }: ReportProps) {
  const task = useCallback<Task<typeof JOBS, Survey>>((...given) => survey(fight, ...given), [fight]);
  const work = useWorkers(startWorker, task, WORKERS);
  const { stage, problem, latest: { rows, day, notes } = NO_SURVEY } = work;
  const fought = rows.flatMap((row) => figuresOf(row) ?? []);
  const partyNotRun = fought[0] && notRunOf(fought[0], 'party');
  // Most of the workers' reports move only the progress bar.
  const list = useMemo(() => {
    const longest = Math.max(1, ...fought.flatMap(({ figures, plain }) => [figures.rounds, plain.rounds]));
    return rows.map((row) => <EncounterRow key={row.encounter} {...{ fight, row, longest, site, onChange }} />);
  }, [rows, fight, site, onChange]);
  return (
    <div class="adv" data-survey={stage}>
      <div class="adv-head">
        <p role="status">
          {stage === 'done'
            ? headlineOf(RULE_SET_NAMES[fight.rules], fought, rows.length)
            : stage === 'working' && 'Fighting…'}
        </p>
        {children}
        {stage === 'done' ? <PrintButton /> : <Progress work={work} />}
      </div>
      {!problem && (
        <>
          <p class="adv-legend">
            <span data-rules="variant">{RULE_SET_NAMES[fight.rules]}</span>{' '}
            <span data-rules="plain">Plain hit points, as written</span>
          </p>
          <ol>{list}</ol>
          {day && <Day day={day} fought={fought} />}
          {stage === 'done' && fought[0] && (
            <p class="wb-hint">
              From {counted(fought[0].figures.fights, 'fight')} each, against the rested party, whose badly hurt fall
              back. {notes.join(' ')}
              {partyNotRun && ` Not run for the party: ${partyNotRun}.`}
            </p>
          )}
        </>
      )}
    </div>
  );
}
