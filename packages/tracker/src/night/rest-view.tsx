import type { Recovery } from '@woundbook/engine';
import { Pools, rounded, Segments, SelectField, Table, type Choice } from '@woundbook/ui';
import { eventsFor } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Citations, type ViewProps } from '../controls.tsx';
import { groupBy, isAlive, isInPlay, namesOf, partySide } from '../creatures.ts';
import { EventForm } from '../fight/event-form.tsx';
import { told } from '../wording.ts';

/** A rule set is offered those whose event it has. */
const DOWNTIME = [
  { label: 'Nights', event: 'rest' },
  { label: 'Treated weeks', event: 'recover', given: 'treated' },
  { label: 'Untreated months', event: 'recover', given: 'untreated' },
  { label: 'First aid', event: 'first aid' },
  { label: 'Restore', event: 'restore' },
  { label: 'Minutes', event: 'minutes' },
];
const MOST_SHOWN = 10;

const days = (count: number | null) => (count === null ? 'never' : rounded(count));

function Plans({ plans }: Pick<Recovery, 'plans'>) {
  if (plans.every(({ daysToWhole }) => daysToWhole === 0)) return null;
  const rows = plans.map(({ method, daysWounded, daysToWhole, note }) => [
    [method, ' ', <small>{note}</small>],
    days(daysWounded),
    days(daysToWhole),
  ]);
  return <Table title="Ways to recover" header={['Days to recover by', 'Wounded for', 'Whole in']} rows={rows} />;
}

export function RestView(view: ViewProps) {
  const { session, campaign } = view;
  const { creatures, book, open } = campaign;
  const [chosen, setChosen] = useState('');
  const [how, setHow] = useState('Nights');
  const [entries, setEntries] = useState(0);

  const here = creatures.filter(isInPlay);
  const groups = [
    ...groupBy(here, ({ side }) => side).map(([side, them]) => ({ key: `side ${side}`, label: side, them })),
    { key: 'everyone', label: 'Everyone here', them: here },
    ...creatures.filter(isAlive).map((it) => ({ key: `name ${it.name}`, label: it.name, them: [it] })),
  ];
  const keys = [chosen, `side ${partySide(creatures)}`, 'everyone'];
  const who = keys.flatMap((key) => groups.filter((group) => group.key === key))[0]!;
  const events = eventsFor(book.rules);
  const ways = DOWNTIME.flatMap((way) =>
    events.filter(({ name }) => name === way.event).map((event) => ({ ...way, event })),
  );
  const { event, given } = ways.find(({ label }) => label === how) ?? ways[0]!;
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
        <Segments label="How" value={how} onValue={setHow} choices={ways.map(({ label }) => label)} />
        <p class="aside">{event.summary}</p>
        <EventForm
          key={`${how} ${entries}`}
          {...view}
          event={event}
          given={given}
          targets={namesOf(who.them)}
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
