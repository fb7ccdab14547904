import { listSwitches, type Switch } from '@woundbook/engine';
import { RulingField, rulingLabel } from '@woundbook/ui';
import { isInForce, RULE_SET_NAMES, switchKey } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { Button, Citations, type ViewProps } from '../controls.tsx';
import { endOf } from '../store/index.ts';
import { ChangeRules } from './change-rules.tsx';
import { textOf } from './draft.ts';

export function Rulings({ session, campaign }: ViewProps) {
  const { rules, rulings } = campaign.book;
  const [changing, setChanging] = useState(false);
  const switches = listSwitches().filter((it) => isInForce(it, rules));

  function field(ruling: Switch) {
    const { name, values, rule } = ruling;
    const at = rulings.findIndex(([cell]) => switchKey(cell) === switchKey(name));
    const row = rulings[at] ?? (rulings[0] ?? []).map((_, column) => (column === 0 ? name : ''));
    const recorded = textOf(row[1]) || values[0];
    const place = at < 0 ? { at: endOf(rulings), count: 0 } : { at, count: 1 };
    return (
      <li key={name} class="panel">
        <RulingField
          ruling={ruling}
          value={values.find((it) => switchKey(it) === switchKey(recorded)) ?? recorded ?? ''}
          onValue={(value) =>
            void session.edit(
              [{ table: 'rulings', ...place, rows: [row.with(1, value)] }],
              `${rulingLabel(ruling)}: ${value}`,
            )
          }
        >
          <Citations session={session} lines={[{ rules: [rule] }]} />
        </RulingField>
      </li>
    );
  }

  return (
    <section class="stack">
      <h2>Rulings</h2>
      <p>
        This campaign uses <b>{RULE_SET_NAMES[rules]}</b>. A ruling counts from the top of tonight's log, so close the
        night first to leave what has happened alone.
      </p>
      <div class="chips">
        <Button onPress={() => setChanging(true)}>Change the rule set</Button>
      </div>
      {changing && <ChangeRules session={session} campaign={campaign} onClose={() => setChanging(false)} />}
      <ul class="tiles">{switches.map(field)}</ul>
    </section>
  );
}
