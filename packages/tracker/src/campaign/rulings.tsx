import { listSwitches, type Switch } from '@woundbook/engine';
import { capitalized, SelectField } from '@woundbook/ui';
import { isInForce, RULE_SET_NAMES, switchKey } from '@woundbook/workbook';
import { Citations, type ViewProps } from '../controls.tsx';
import { endOf } from '../store/index.ts';
import { textOf } from './draft.ts';

export function Rulings({ session, campaign: { book } }: ViewProps) {
  const { rules, rulings } = book;
  const switches = listSwitches().filter((it) => isInForce(it, rules));

  function field({ name, values, rule, reason }: Switch) {
    const at = rulings.findIndex(([cell]) => switchKey(cell) === switchKey(name));
    const row = rulings[at] ?? (rulings[0] ?? []).map((_, column) => (column === 0 ? name : ''));
    const recorded = textOf(row[1]) || values[0];
    const label = capitalized(name.replaceAll('-', ' '));
    const place = at < 0 ? { at: endOf(rulings), count: 0 } : { at, count: 1 };
    return (
      <li key={name} class="panel">
        <SelectField
          label={label}
          value={values.find((it) => switchKey(it) === switchKey(recorded)) ?? recorded ?? ''}
          choices={values.map((it, index) => [it, index === 0 ? `${it} (default)` : it])}
          hint={reason}
          onValue={(value) =>
            void session.edit([{ table: 'rulings', ...place, rows: [row.with(1, value)] }], `${label}: ${value}`)
          }
        />
        <Citations session={session} lines={[{ rules: [rule] }]} />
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
      <ul class="tiles">{switches.map(field)}</ul>
    </section>
  );
}
