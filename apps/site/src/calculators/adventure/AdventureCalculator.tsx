import { AdventureReport } from '@woundbook/tracker/adventure';
import { useMemo } from 'preact/hooks';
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
import { ADVENTURE } from './fields.ts';
import { writeFixes } from './fixes.ts';

function Result({ value: { fight, taken, notes } }: { readonly value: Chapter }) {
  const { set } = useFields();
  const [header = [], ...rows] = fight.roster;
  return (
    <>
      <div class="calc-report calc-section">
        <h2>Which fights break?</h2>
        {taken.length > 0 && (
          <p class="calc-taken">
            Applied. {taken.map(({ encounter, change }) => `${encounter}: ${change}.`).join(' ')}
          </p>
        )}
        <AdventureReport
          fight={fight}
          site={href('')}
          onFix={({ change, changes }, encounter) =>
            set({ fixes: writeFixes([...taken, { encounter, change, changes }]) })
          }
        >
          {taken.length > 0 && (
            <button type="button" class="wb-button" onClick={() => set({ fixes: writeFixes(taken.slice(0, -1)) })}>
              Undo
            </button>
          )}
        </AdventureReport>
      </div>
      <Section title="The roster">
        <Fold title="Everyone, as they were read">
          <Figures title="The roster" header={header.map(String)} rows={rows} />
          <Notes notes={notes} />
        </Fold>
        <div class="wb-actions">
          <Download csv={() => writeCsv(fight.roster)} />
          <span class="wb-hint">With any fixes, for the tracker or a workbook.</span>
        </div>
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
            hint="Start each fight with a line such as “Encounter: The bridge”. Without one, each stat block is a fight."
          />
        </Group>
      </div>
      <Problem name="fixes" />
    </Calculator>
  );
}
