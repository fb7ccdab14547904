import { capitalized, counted, Pools, rounded } from '@woundbook/ui';
import { useMemo } from 'preact/hooks';
import { hasWounds } from '../../rules/names.ts';
import { Chart } from '../chart/Chart.tsx';
import { pen } from '../chart/drawing.ts';
import { CreatureFields } from '../form/CreatureFields.tsx';
import { Group, Text } from '../form/Fields.tsx';
import { LogFields, LossFields } from '../form/LogFields.tsx';
import { rulesOf } from '../form/rules.ts';
import { RulesFields } from '../form/RulesFields.tsx';
import { useForm } from '../form/use-form.ts';
import { Calculator } from '../frame/Calculator.tsx';
import { Section, Tiles } from '../frame/Figures.tsx';
import { Line, Notes, Steps } from '../frame/Steps.tsx';
import { answerRecovery, type Convalescence } from './answer.ts';
import { goesByChecks } from './course.ts';
import { CARE, PATIENT, RECOVERY } from './fields.ts';

function Result({
  value: { status, reminders, healing, plans, steps, drawing, table },
}: {
  readonly value: Convalescence;
}) {
  const tiles = plans.map(({ method, daysToWhole }, at) => ({
    label: capitalized(method),
    figure: daysToWhole === null ? 'never' : rounded(daysToWhole).toLocaleString('en-US'),
    note: daysToWhole && daysToWhole >= 28 ? counted(rounded(daysToWhole / 7), 'week') : undefined,
    color: pen(at).color,
  }));
  return (
    <>
      <Section title="Days until whole">
        <Tiles tiles={tiles} />
        <Chart title={`${drawing.y} by day, for each way of getting better`} drawing={drawing} table={table} />
      </Section>
      <Section title="Step by step">
        {healing.map((line, at) => (
          <Line key={at} line={line} />
        ))}
        <Pools status={status} />
        <Notes notes={reminders} />
        <Steps steps={steps} />
      </Section>
    </>
  );
}

export default function RecoveryCalculator() {
  const state = useForm(RECOVERY);
  const outcome = useMemo(() => answerRecovery(state.form), [state.form]);
  const rules = rulesOf(state.form.rules);
  const magic = goesByChecks(rules)
    ? 'Ability points restored by spells each day. Each heals a wound.'
    : 'Dice of healing spent on wounds each day. Each heals a wound.';
  return (
    <Calculator state={state} outcome={outcome} show={(value) => <Result value={value} />}>
      <RulesFields />
      <Group title="The injuries">
        <LossFields />
      </Group>
      <Group title="Healing given now">
        <LogFields list={CARE} fresh={{ event: 'heal', amount: 6, dice: '1d8+1' }} />
      </Group>
      {hasWounds(rules) && (
        <Group title="In the days after">
          <Text name="magic" label="Magic a day" hint={magic} placeholder="none" digits />
        </Group>
      )}
      <Group title="The patient">
        <CreatureFields prefix="creature" inView={PATIENT} />
      </Group>
    </Calculator>
  );
}
