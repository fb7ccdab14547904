import type { Switch } from '@woundbook/engine';
import { RulingField } from '@woundbook/ui';
import { RuleLinks } from '../../components/RuleLinks.tsx';
import { SHORT_NAMES } from '../../rules/names.ts';
import { bound, Fold, Tabs } from './Fields.tsx';
import { rulesOf, switchesOf } from './rules.ts';
import { useFields } from './use-form.ts';

export function Rulings({ switches }: { readonly switches: readonly Switch[] }) {
  const fields = useFields();
  const { form } = fields;
  const changed = switches.filter(({ name, values }) => form[name] !== values[0]);
  const state = changed.map(({ name }) => `${name} ${form[name]}`).join(', ') || 'defaults';
  return (
    <Fold title="Rulings" gist={state} holds={switches.map(({ name }) => name)}>
      {switches.map((it) => (
        <RulingField key={it.name} ruling={it} {...bound(fields, it.name)}>
          <RuleLinks rules={[it.rule]} />
        </RulingField>
      ))}
    </Fold>
  );
}

export function RulesFields({ choices = SHORT_NAMES }) {
  const { form } = useFields();
  return (
    <div class="calc-rules">
      <Tabs name="rules" label="Rules" choices={choices} />
      <Rulings switches={switchesOf(rulesOf(form.rules))} />
    </div>
  );
}
