import type { Switch } from '@woundbook/engine';
import { RuleLinks } from '../../components/RuleLinks.tsx';
import { SHORT_NAMES } from '../../rules/names.ts';
import { Fold, Select, Tabs } from './Fields.tsx';
import { rulesOf, switchChoices, switchesOf } from './rules.ts';
import { useFields } from './use-form.ts';

export function Rulings({ switches }: { readonly switches: readonly Switch[] }) {
  const { form } = useFields();
  const changed = switches.filter(({ name, values }) => form[name] !== values[0]);
  const state = changed.map(({ name }) => `${name} ${form[name]}`).join(', ') || 'defaults';
  return (
    <Fold
      summary={
        <>
          Rulings <small>{state}</small>
        </>
      }
      holds={switches.map(({ name }) => name)}
    >
      {switches.map((it) => (
        <Select
          key={it.name}
          name={it.name}
          label={it.name}
          choices={switchChoices(it)}
          hint={
            <>
              {it.reason} <RuleLinks rules={[it.rule]} />
            </>
          }
        />
      ))}
    </Fold>
  );
}

export function RulesFields() {
  const { form } = useFields();
  return (
    <div class="calc-rules">
      <Tabs name="rules" label="Rules" choices={SHORT_NAMES} />
      <Rulings switches={switchesOf(rulesOf(form.rules))} />
    </div>
  );
}
