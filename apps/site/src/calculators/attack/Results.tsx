import { capitalized, Pools } from '@woundbook/ui';
import { RULE_SETS } from '@woundbook/workbook';
import { useEffect, useState } from 'preact/hooks';
import { rowsOf, withRows } from '../form/Rows.tsx';
import { useFields } from '../form/use-form.ts';
import { Section } from '../frame/Figures.tsx';
import { Line, Notes, Steps } from '../frame/Steps.tsx';
import type { OneAttack, Series } from './answer.ts';
import { Body } from './Body.tsx';
import { ATTACK, HITS } from './fields.ts';
import { seriesRows } from './same-hit.ts';
import { Scatter } from './Scatter.tsx';

export function AttackResult({ value }: { readonly value: OneAttack }) {
  const { form, set } = useFields();
  const { rules, outcome, status, bystander, entries } = value;
  const struck = (outcome === 'stray' && bystander) || status;
  const rows = rowsOf(form, HITS);
  // The example's hits are not the reader's, so the first of their own takes their place.
  const earlier = JSON.stringify(rows) === JSON.stringify(rowsOf(ATTACK.example, HITS)) ? [] : rows;
  return (
    <>
      <Section title={capitalized(outcome)}>
        <Pools status={status} />
        {bystander && <Pools status={bystander} />}
        <div class="calc-figures">
          <Body status={struck} rules={rules} />
          {RULE_SETS[rules].strays && <Scatter roll={value.scatter} />}
        </div>
        <Notes notes={value.reminders} />
      </Section>
      <Section title="Step by step">
        <Steps steps={value.steps} />
        {entries.length > 0 && earlier.length + entries.length <= HITS.most && (
          <div class="wb-actions">
            <button
              type="button"
              class="wb-button"
              onClick={() =>
                set({ ...withRows(form, HITS, [...earlier, ...seriesRows(form, entries)]), mode: 'series', step: '' })
              }
            >
              Add this hit to the series
            </button>
          </div>
        )}
      </Section>
    </>
  );
}

/** Long enough for the pools to finish moving. */
const BEAT = 1_100;

export function SeriesResult({ value: { rules, status, reminders, lines, step } }: { readonly value: Series }) {
  const { set } = useFields();
  const [playing, setPlaying] = useState(false);
  // The last step is a blank, so that it stays the last as rows are added.
  const goTo = (to: number) => set({ step: to >= lines.length ? '' : String(to) });

  useEffect(() => {
    if (!playing) return undefined;
    if (step >= lines.length) return setPlaying(false);
    const timer = setTimeout(() => goTo(step + 1), BEAT);
    return () => clearTimeout(timer);
  }, [playing, step, lines.length]);

  function play() {
    if (!playing && step === lines.length) goTo(0);
    setPlaying(!playing);
  }

  return (
    <Section title={step === 0 ? 'At the start' : `After row ${step} of ${lines.length}`}>
      <Pools status={status} />
      <div class="wb-actions">
        <button type="button" class="wb-button" disabled={lines.length === 0} onClick={play}>
          {playing ? 'Pause' : 'Play'}
        </button>
        <input
          type="range"
          aria-label="Rows applied"
          min={0}
          max={lines.length}
          value={step}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <Body status={status} rules={rules} />
      <Notes notes={reminders} />
      <ol class="calc-steps">
        {lines.map((line, at) => (
          <li key={at} data-later={at >= step}>
            <Line line={line} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
