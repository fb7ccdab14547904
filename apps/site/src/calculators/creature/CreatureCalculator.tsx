import { CreatureFields } from '../form/CreatureFields.tsx';
import { Group, Problem, Tabs, Text } from '../form/Fields.tsx';
import type { Outcome } from '../form/reading.ts';
import { RulesFields } from '../form/RulesFields.tsx';
import { useForm } from '../form/use-form.ts';
import { WorkerCalculator } from '../frame/Calculator.tsx';
import type { Converted } from './answer.ts';
import { BUILT, CREATURE, MODES } from './fields.ts';
import { OpenFile } from './OpenFile.tsx';
import { CreatureResult } from './Results.tsx';

export default function CreatureCalculator({ first }: { readonly first: Outcome<Converted> }) {
  const state = useForm(CREATURE);
  const { mode } = state.form;
  return (
    <WorkerCalculator job="creature" state={state} first={first} show={(it) => <CreatureResult value={it} />}>
      <RulesFields />
      <Tabs name="mode" label="Mode" choices={MODES} />
      {mode === 'paste' && (
        <Group title="Stat blocks">
          <Text name="text" label="One or many, from a book, a web page or a spreadsheet" lines={18} />
        </Group>
      )}
      {mode === 'file' && (
        <Group title="A file of creatures">
          <OpenFile />
        </Group>
      )}
      {mode !== 'paste' && mode !== 'file' && (
        <Group title="The creature">
          <CreatureFields prefix="creature" inView={BUILT} />
          <p class="wb-hint">It needs a name, Con (a dash for none), and Hit Dice or else HP and a Level.</p>
        </Group>
      )}
      <Problem name="pick" />
    </WorkerCalculator>
  );
}
