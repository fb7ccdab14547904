import type { Recovery } from '@woundbook/engine';
import { capitalized, Pools, rounded, Segments, SelectField, type Choice } from '@woundbook/ui';
import { eventsFor } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Citations, told, type ViewProps } from '../controls.tsx';
import { groupBy, isAlive, isInPlay, namesOf, partySide } from '../creatures.ts';
import { EventForm } from '../fight/event-form.tsx';
import { withTheirNights } from './recovery.ts';

const DOWNTIME = ['rest', 'recover', 'first aid', 'restore', 'minutes'];
const MOST_SHOWN = 30;

const days = (count: number | null) => (count === null ? 'never' : rounded(count));

function Plans({ plans }: Pick<Recovery, 'plans'>) {
  if (plans.every(({ daysToWhole }) => daysToWhole === 0)) return null;
  return (
    <table>
      <thead>
        <tr>
          {['Days to recover by', 'Wounded for', 'Whole in'].map((header) => (
            <th scope="col">{header}</th>
          ))}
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
  );
}

export function RestView(view: ViewProps) {
  const { session, campaign } = view;
  const { creatures, book, open } = campaign;
  const [chosen, setChosen] = useState('');
  const [eventName, setEventName] = useState('rest');
  const [entries, setEntries] = useState(0);

  const here = creatures.filter(isInPlay);
  const groups = [
    ...groupBy(here, ({ side }) => side).map(([side, them]) => ({ key: `side ${side}`, label: side, them })),
    { key: 'everyone', label: 'Everyone here', them: here },
    ...creatures.filter(isAlive).map((it) => ({ key: `name ${it.name}`, label: it.name, them: [it] })),
  ];
  const keys = [chosen, `side ${partySide(creatures)}`, 'everyone'];
  const who = keys.flatMap((key) => groups.filter((group) => group.key === key))[0]!;
  const events = DOWNTIME.flatMap((name) => eventsFor(book.rules).filter((it) => it.name === name));
  const event = events.find(({ name }) => name === eventName)!;
  const recoveries = useMemo(() => open.planRecovery(), [campaign]);
  const last = useMemo(() => session.lastEntry, [campaign]);

  return (
    <div class="page columns">
      <div class="stack">
        <h2>Rest</h2>
        <SelectField
          label="Who"
          value={who.key}
          onValue={setChosen}
          choices={groups.map(({ key, label }): Choice => [key, label])}
        />
        <Segments
          label="How"
          value={event.name}
          onValue={setEventName}
          choices={events.map(({ name }): Choice => [name, capitalized(name)])}
        />
        <p class="aside">{event.summary}</p>
        <EventForm
          key={`${event.name} ${entries}`}
          {...view}
          event={event}
          targets={namesOf(who.them)}
          extend={event.name === 'recover' ? withTheirNights : undefined}
          onEntered={() => setEntries(entries + 1)}
        />
        {entries > 0 && typeof last !== 'string' && last.length > 0 && (
          <section class="panel stack" aria-label="Results">
            <h3>Last logged</h3>
            {last.map((line) => (
              <p>{told(line)}</p>
            ))}
            <Citations session={session} lines={last} />
          </section>
        )}
      </div>
      <div class="stack">
        <h2>How they stand</h2>
        {who.them.slice(0, MOST_SHOWN).map((creature) => (
          <div class="panel stack" key={creature.name}>
            <Pools status={creature} />
            <Plans
              plans={(recoveries.ok && recoveries.value.find(({ name }) => name === creature.name)?.plans) || []}
            />
          </div>
        ))}
        {who.them.length > MOST_SHOWN && <p class="aside">And {who.them.length - MOST_SHOWN} more.</p>}
      </div>
    </div>
  );
}
