import { planRecovery } from '@woundbook/engine';
import { eventsFor } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { SelectField, type Choice, type ViewProps } from './controls.tsx';
import { AnyEventForm } from './event-form.tsx';
import { LastEntry } from './last-entry.tsx';
import { isAlive, sidesOf } from './order.ts';

const DOWNTIME = ['rest', 'recover', 'first aid', 'restore', 'minutes'];

function days(count: number | null): string {
  return count === null ? 'never' : count.toLocaleString(undefined, { maximumFractionDigits: 1 });
}

export function RestView(props: ViewProps) {
  const { creatures, shortened, book } = props.campaign;
  const living = creatures.filter(isAlive);
  const groups = new Map<string, readonly [label: string, names: string[]]>();
  for (const side of sidesOf(living))
    groups.set(`side ${side}`, [side, living.filter((it) => it.side === side).map(({ name }) => name)]);
  groups.set('everyone', ['Everyone', living.map(({ name }) => name)]);
  for (const { name } of living) groups.set(`name ${name}`, [name, [name]]);
  const choices = [...groups].map(([key, [label]]): Choice => [key, label]);

  const [chosen, setChosen] = useState('');
  const who = groups.has(chosen) ? chosen : ([...groups.keys()][0] ?? '');
  const targets = groups.get(who)?.[1] ?? [];
  const events = eventsFor(book.rules);
  const recoveries = useMemo(() => planRecovery(shortened), [shortened]);
  const hurt = (recoveries.ok ? recoveries.value : []).filter(
    ({ name, plans }) => targets.includes(name) && plans.some(({ daysToWhole }) => daysToWhole !== 0),
  );
  return (
    <>
      <div class="page stack">
        <h2>Rest</h2>
        <SelectField label="Who" value={who} onValue={setChosen} choices={choices} />
        <AnyEventForm
          {...props}
          targets={targets}
          events={DOWNTIME.flatMap((name) => events.filter((it) => it.name === name))}
        />
        <h2>Days to recover</h2>
        {hurt.length === 0 && <p class="aside">Nobody here needs any.</p>}
        {hurt.map(({ name, plans }) => (
          <table>
            <caption>{name}</caption>
            <thead>
              <tr>
                <th scope="col">By</th>
                <th scope="col">Wounded for</th>
                <th scope="col">Whole in</th>
              </tr>
            </thead>
            <tbody>
              {plans.map(({ method, daysWounded, daysToWhole, note }) => (
                <tr>
                  <th scope="row">
                    {method} <small>{note}</small>
                  </th>
                  <td>{days(daysWounded)}</td>
                  <td>{days(daysToWhole)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <LastEntry session={props.session} />
    </>
  );
}
