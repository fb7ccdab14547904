import { AdventureReport } from '@woundbook/tracker/adventure';
import { useMemo, useState } from 'preact/hooks';
import { href } from '../../links.ts';
import { writeCsv } from '../creature/csv.ts';
import { Fold, Group, Problem, Text } from '../form/Fields.tsx';
import { VARIANT_NAMES } from '../form/rules.ts';
import { RulesFields } from '../form/RulesFields.tsx';
import { useFields, useForm } from '../form/use-form.ts';
import { Calculator } from '../frame/Calculator.tsx';
import { Download } from '../frame/Download.tsx';
import { Figures, Section } from '../frame/Figures.tsx';
import { Notes } from '../frame/Steps.tsx';
import { answerAdventure, type Chapter } from './answer.ts';
import { ChapterAsRead } from './ChapterAsRead.tsx';
import { ADVENTURE } from './fields.ts';
import { take, writeFixes } from './fixes.ts';

function Result({ value }: { readonly value: Chapter }) {
  const { fight, entries, taken, made, notes } = value;
  const [failure, setFailure] = useState('');
  // The tracker's storage is fetched only for those who go there.
  const handOver = () =>
    import('./to-tracker.ts')
      .then(({ openInTracker }) => openInTracker(value))
      .catch((thrown: Error) => setFailure(`The tracker could not take it. ${thrown.message}`));
  const { set } = useFields();
  const [header = [], ...rows] = fight.roster;
  return (
    <>
      <div class="calc-report calc-section">
        <h2>Which fights break?</h2>
        <AdventureReport
          fight={fight}
          site={href('')}
          onChange={(changes) => set({ fixes: writeFixes([...taken, take(changes, fight.rules, entries)]) })}
        >
          {made.length > 0 && (
            <button
              type="button"
              class="wb-button"
              onClick={() => set({ fixes: writeFixes(taken.filter((it) => it !== made.at(-1))) })}
            >
              Undo
            </button>
          )}
        </AdventureReport>
        {made.length < taken.length && (
          <p class="wb-hint">
            Some fixes were made for other rules or other stat blocks. They are kept, in case you go back.
          </p>
        )}
      </div>
      <Section title="The roster">
        <Fold title="Everyone, as they were read">
          <Figures title="The roster" header={header.map(String)} rows={rows} />
          <Notes notes={notes} />
        </Fold>
        <div class="wb-actions">
          <button type="button" class="wb-button primary" onClick={() => void handOver()}>
            Open in the tracker
          </button>
          <Download csv={() => writeCsv(fight.roster)} />
          <span class="wb-hint">With any fixes.</span>
        </div>
        {failure && (
          <p class="wb-error" role="alert">
            {failure}
          </p>
        )}
      </Section>
    </>
  );
}

export default function AdventureCalculator() {
  const state = useForm(ADVENTURE);
  const { form, ready } = state;
  // The report is the workers' to make, so the page is built without one.
  const outcome = useMemo(() => (ready ? answerAdventure(form) : { problems: {} }), [form, ready]);
  return (
    <Calculator state={state} outcome={outcome} show={(value) => <Result value={value} />} wide>
      <RulesFields choices={VARIANT_NAMES} />
      <div class="calc-pair">
        <Group title="The party">
          <Text name="party" label="Their stat blocks, or a table" lines={9} hint="Spells and healing are read too." />
        </Group>
        <Group title="The chapter">
          <Text
            name="chapter"
            label="Its stat blocks"
            lines={9}
            hint="Start each fight with a heading such as “Encounter: The bridge” or “B4. The Crypt”. Without one, each stat block is a fight."
          />
        </Group>
      </div>
      {'asRead' in outcome && outcome.asRead && <ChapterAsRead {...outcome.asRead} />}
      <Problem name="fixes" />
    </Calculator>
  );
}
