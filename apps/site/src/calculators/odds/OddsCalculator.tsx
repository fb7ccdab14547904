import { SHORT_NAMES } from '../../rules/names.ts';
import { RAIDER } from '../examples.ts';
import { ROSTER_KEYS } from '../form/creature.ts';
import { CreatureFields } from '../form/CreatureFields.tsx';
import { Check, Fold, Group, Problem, Select, Tabs, Text } from '../form/Fields.tsx';
import type { Outcome } from '../form/reading.ts';
import { Rows } from '../form/Rows.tsx';
import { rulesOf, SWITCHES } from '../form/rules.ts';
import { Rulings } from '../form/RulesFields.tsx';
import { useFields, useForm } from '../form/use-form.ts';
import { WorkerCalculator } from '../frame/Calculator.tsx';
import { headlineOf, riskOf, type Compared } from './compared.ts';
import { ATTACKERS, COMBATANT, FIGHTER, MODES, ODDS, ROSTER, TARGETING } from './fields.ts';
import { OddsResult } from './Results.tsx';

const READY = <Check name="ready" label="Nobody starts flat-footed" />;

function ByRound() {
  return (
    <>
      <Group title="The attackers">
        <Rows list={ATTACKERS} fresh={{ attack: RAIDER.attack ?? '' }}>
          {(row) => <Text name={`${row}.attack`} label={`Full attack ${row.split('.')[1]}`} />}
        </Rows>
        <Text name="rounds" label="Rounds" digits />
        <Problem name="fight" />
      </Group>
      <Group title="The target, who takes no turns">
        <CreatureFields prefix="creature" inView={FIGHTER} />
      </Group>
    </>
  );
}

function Duel() {
  return (
    <>
      <Group title="One fighter">
        <CreatureFields prefix="creature" inView={FIGHTER} />
      </Group>
      <Group title="The other">
        <CreatureFields prefix="foe" inView={FIGHTER} />
      </Group>
      {READY}
      <Problem name="fight" />
    </>
  );
}

function Combatant({ prefix }: { readonly prefix: string }) {
  const { form } = useFields();
  const [name, count, side, attack] = ['name', 'count', 'side', 'attack'].map((key) => form[`${prefix}.${key}`]);
  return (
    <Fold
      title={`${name || 'Unnamed'}${count ? ` ×${count}` : ''}`}
      gist={[side, attack].filter(Boolean).join(' · ')}
      holds={[prefix, ...ROSTER_KEYS.map((key) => `${prefix}.${key}`)]}
    >
      <CreatureFields prefix={prefix} inView={COMBATANT} />
    </Fold>
  );
}

function Encounter() {
  return (
    <>
      <Group title="Who fights">
        <Rows list={ROSTER} fresh={{ side: 'Foes' }}>
          {(row) => <Combatant prefix={row} />}
        </Rows>
        <Problem name="fight" />
      </Group>
      <Group title="How">
        <div class="wb-fields">
          <Text name="fights" label="Fights" span={2} digits />
          <Text name="seed" label="Seed" />
          <Select name="targeting" label="Each creature attacks" choices={TARGETING} span="all" />
        </div>
        {READY}
      </Group>
    </>
  );
}

export default function OddsCalculator({ first }: { readonly first: Outcome<Compared> }) {
  const state = useForm(ODDS);
  const { mode } = state.form;
  const rules = rulesOf(state.form.rules);
  return (
    <WorkerCalculator
      job="odds"
      state={state}
      first={first}
      views={['risk', 'rules', 'shown']}
      formulaOf={({ formulas }) => formulas[rules]}
      headlineOf={(value) => headlineOf(value, riskOf(state.form))}
      byFormula={<Tabs name="rules" label="Rules of the formula" choices={SHORT_NAMES} />}
      show={(it) => <OddsResult value={it} />}
    >
      <div class="calc-rules">
        <Tabs name="mode" label="Mode" choices={MODES} />
        <Rulings switches={SWITCHES} />
      </div>
      {mode === 'duel' ? <Duel /> : mode === 'encounter' ? <Encounter /> : <ByRound />}
    </WorkerCalculator>
  );
}
