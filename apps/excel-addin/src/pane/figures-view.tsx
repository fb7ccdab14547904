import { listRuleSets } from '@woundbook/engine';
import { Button, Remarks, type View } from '@woundbook/tracker';
import { SelectField } from '@woundbook/ui';
import type { ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { whyFailed, type Run } from '../office/cells.ts';
import { writeFigures, type FigureOutcome } from '../office/figures.ts';
import { PREFIX } from './settings.ts';

/** Besides the pools. Any other field can be typed into the formula. */
// prettier-ignore
const FIELDS = ['Conditions', 'AC', 'Touch', 'Flat-footed', 'Init', 'Fort', 'Ref', 'Will', 'CMB', 'CMD', 'Str', 'Dex', 'Con',
  'Int', 'Wis', 'Cha', 'Attack'];

/** Writes formulas that keep a GM's own sheet up to date with the log. */
export function FiguresView({ run, campaign }: ComponentProps<View['View']> & { run: Run }) {
  const pools = listRuleSets().find(({ id }) => id === campaign.book.rules)!.columns;
  const fields = [...pools.map(({ header }) => header), ...FIELDS];
  const roster = campaign.creatures.flatMap(({ name, readable }) => (readable ? name : []));
  const [field, setField] = useState(fields[0]!);
  const [name, setName] = useState('');
  const [outcome, setOutcome] = useState<FigureOutcome | { failure: string }>();

  function write(replacing?: string) {
    run({}, (context) => writeFigures(context, PREFIX, { field, name, roster, replacing })).then(
      setOutcome,
      (thrown: unknown) => setOutcome({ failure: `Not written. ${whyFailed(thrown)}` }),
    );
  }

  return (
    <section class="page stack" aria-label="Figures on your own sheet">
      <h2>Figures on your own sheet</h2>
      <p>Select cells on a sheet of your own. Each gets a formula that follows the log.</p>
      <SelectField label="Figure" choices={fields} value={field} onValue={setField} />
      <SelectField
        label="Whose"
        choices={[['', 'The name to its left, or above it'], ...roster]}
        value={name}
        onValue={setName}
      />
      <Button onPress={() => write()}>Write the formulas</Button>
      <div role="status" class="stack">
        {outcome && 'failure' in outcome && <Remarks kind="problem" texts={[outcome.failure]} />}
        {outcome && 'written' in outcome && (
          <Remarks kind="aside" texts={[`Written in ${outcome.written}, for ${outcome.names.join(', ')}.`]} />
        )}
        {outcome && 'taken' in outcome && (
          <>
            <p>There is already something in {outcome.taken}.</p>
            <Button onPress={() => write(outcome.taken)}>Replace it</Button>
          </>
        )}
      </div>
    </section>
  );
}
