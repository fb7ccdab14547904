import { allowsBlocking } from '@woundbook/workbook';
import { useMemo, useRef } from 'preact/hooks';
import type { Form } from '../form/address.ts';
import { LOSSES } from '../form/log.ts';
import { CreatureFields } from '../form/CreatureFields.tsx';
import { Check, Fold, Group, Problem, Select, Tabs, Text } from '../form/Fields.tsx';
import { LogFields, LossFields } from '../form/LogFields.tsx';
import { rowsOf, withRows } from '../form/Rows.tsx';
import { rulesOf } from '../form/rules.ts';
import { RulesFields } from '../form/RulesFields.tsx';
import { useFields, useForm } from '../form/use-form.ts';
import { Calculator } from '../frame/Calculator.tsx';
import { answerAttack, type Asked } from './answer.ts';
import { DiceFields } from './DiceFields.tsx';
import { ATTACK, BYSTANDER, DEFENDER, HITS, MODES } from './fields.ts';
import { AttackResult, SeriesResult } from './Results.tsx';
import { reworded } from './same-hit.ts';

function AttackFields({ asked }: { readonly asked: Asked }) {
  const blocks = allowsBlocking(rulesOf(useFields().form.rules));
  return (
    <>
      <Group title="The attack">
        <div class="wb-fields">
          <Text name="attack" label="Attack, as a stat block writes it" span="all" />
          {Object.keys(asked.swings).length > 1 && (
            <Select name="swing" label="Swing" choices={asked.swings} span="all" />
          )}
        </div>
        <div class="calc-checks">
          <Check name="flat-footed" label="Target is flat-footed" />
          <Check name="coup-de-grace" label="Coup de grace" />
          {blocks && <Check name="block" label="Target blocks" />}
          {blocks && <Check name="bystander" label="A bystander is in the way" />}
        </div>
      </Group>
      <Group title="The dice">
        <DiceFields asked={asked} />
      </Group>
    </>
  );
}

export default function AttackCalculator() {
  const opened = useForm(ATTACK);
  const { form } = opened;
  function set(changes: Form): void {
    const { rules } = changes;
    const rows = rules && rowsOf(form, HITS).map((row) => reworded(row, rulesOf(form.rules), rules));
    opened.set(rows ? { ...withRows(form, HITS, rows), ...changes } : changes);
  }
  const state = { ...opened, set };
  const outcome = useMemo(() => answerAttack(form), [form]);
  // Half an attack typed asks for no dice, and the form should not jump for that.
  const known = useRef(outcome.asked);
  const asked = (known.current = outcome.asked.dice.length > 0 || outcome.answer ? outcome.asked : known.current);
  const single = form.mode !== 'series';
  return (
    <Calculator
      state={state}
      outcome={outcome}
      show={(value) => (value.mode === 'attack' ? <AttackResult value={value} /> : <SeriesResult value={value} />)}
    >
      <RulesFields />
      <Tabs name="mode" label="Mode" choices={MODES} />
      {single ? (
        <AttackFields asked={{ ...asked, swings: outcome.asked.swings }} />
      ) : (
        <Group title="The hits, in order">
          <LogFields list={HITS} fresh={{ amount: 10, dice: '1d8+5' }} />
          <Problem name="step" />
        </Group>
      )}
      <Group title="The target">
        <CreatureFields prefix="creature" inView={DEFENDER}>
          <Fold title="Already hurt" holds={LOSSES} open={LOSSES.some((key) => form[key])}>
            <LossFields />
          </Fold>
        </CreatureFields>
      </Group>
      {single && allowsBlocking(rulesOf(form.rules)) && form.bystander === 'yes' && (
        <Group title="The bystander">
          <CreatureFields prefix="bystander" inView={BYSTANDER} />
        </Group>
      )}
    </Calculator>
  );
}
