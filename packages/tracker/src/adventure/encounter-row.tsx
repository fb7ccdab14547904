import type { Fight, RosterChange } from '@woundbook/engine';
import { percent } from '@woundbook/ui';
import { useRef, useState } from 'preact/hooks';
import { FixMade, FixOffer } from './fix-offer.tsx';
import { Measure } from './measure.tsx';
import { SampleFights } from './sample-fights.tsx';
import type { Row } from './survey.ts';
import { notRunOf } from './wording.ts';

interface RowProps {
  readonly site: string;
  readonly fight: Fight;
  readonly row: Row;
  /** The rounds of the report's longest fight. */
  readonly longest: number;
  readonly onChange: (changes: readonly RosterChange[], label: string) => void;
}

export function EncounterRow({ fight, row: { encounter, report, rough }, longest, onChange, site }: RowProps) {
  const [open, setOpen] = useState(false);
  const fought = report && !report.problem ? report : undefined;
  const foes = report?.foes.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)).join(', ');
  const fix = fought?.fix;
  const notRun = report && notRunOf(report, 'foes');
  const caveat = fought?.verdicts[0] === 'cannot judge' ? fought.caveat : notRun && `Not run: ${notRun}.`;
  const heading = useRef<HTMLHeadingElement>(null);

  function change(changes: readonly RosterChange[], label: string) {
    // The button goes with the verdict that it mends.
    heading.current?.focus({ preventScroll: true });
    onChange(changes, label);
  }

  return (
    <li class="adv-row" data-encounter={encounter} data-rough={rough}>
      <div class="adv-name">
        <h3 ref={heading} tabIndex={-1}>
          {encounter}
        </h3>{' '}
        <small>
          {[
            foes !== encounter && foes,
            fought?.xp && `CR\u00a0${fought.cr},\u00a0${fought.xp.toLocaleString('en')}\u00a0XP`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      <p class="adv-verdicts">
        {rough
          ? fought && <small>first estimate</small>
          : fought?.verdicts.map((verdict) => <b key={verdict} data-verdict={verdict}>{`${verdict} `}</b>)}
      </p>
      {report?.problem && <p class="wb-error">{report.problem.message}</p>}
      {fought && (
        <dl class="adv-measures">
          <Measure label="Death or defeat" value={fought.figures.risk} plain={fought.plain.risk} rough={rough} />
          <Measure label="Party wins" value={fought.figures.wins} plain={fought.plain.wins} rough={rough} />
          <Measure
            label="Rounds"
            value={fought.figures.rounds}
            plain={fought.plain.rounds}
            most={longest}
            rough={rough}
          />
        </dl>
      )}
      {caveat && <p class="adv-caveat">{caveat}</p>}
      {fought?.restore[0] && <FixMade restore={fought.restore} encounter={encounter} onChange={change} />}
      {fix?.change && <FixOffer fix={fix} encounter={encounter} onChange={change} />}
      {fix?.change === '' && <p class="adv-fix">No {fought?.restore[0] && 'better '}fix was found.</p>}
      {fought && (
        <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>Show me</summary>
          {open && (
            <>
              {!rough && (
                <p class="wb-hint">
                  Who dies: {fought.figures.deaths.map(({ name, dead }) => `${name} ${percent(dead, 0)}`).join(', ')}.{' '}
                  {fought.notes.filter((note) => !note.startsWith('Left out of')).join(' ')}
                </p>
              )}
              <SampleFights first="typical" fight={fight} restore={fought.restore} encounter={encounter} site={site} />
            </>
          )}
        </details>
      )}
    </li>
  );
}
