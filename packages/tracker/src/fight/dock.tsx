import { SelectField } from '@woundbook/ui';
import { eventsFor } from '@woundbook/workbook';
import { useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { AreaForm } from './area-form.tsx';
import type { EntryProps } from './entry.ts';
import { EventForm } from './event-form.tsx';

const KEYS = { Hit: 'H', Heal: 'C', Attack: 'A', Area: 'S', Effect: 'E', Other: 'O' };
export type Mode = keyof typeof KEYS;

/** The events that have a form or a button of their own. */
const ELSEWHERE = ['damage', 'heal', 'effect', 'join', 'leave', 'initiative', 'turn', 'end fight'];

function OtherForm(props: EntryProps) {
  const events = eventsFor(props.campaign.book.rules).filter(({ name }) => !ELSEWHERE.includes(name));
  const [name, setName] = useState('temp');
  const event = events.find((it) => it.name === name)!;
  return (
    <>
      <SelectField
        label="Event"
        value={name}
        onValue={setName}
        choices={events.map((it) => it.name)}
        hint={event.summary}
      />
      <EventForm key={name} {...props} event={event} />
    </>
  );
}

export function Modes({ mode, onMode }: { mode: Mode; onMode: (mode: Mode) => void }) {
  return (
    <div class="modes" role="group" aria-label="Kind of entry">
      {Object.entries(KEYS).map(([name, key]) => (
        <Button keys={key} title={`Key: ${key}`} aria-pressed={name === mode} onPress={() => onMode(name as Mode)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

export function EntryForm({ mode, ...props }: EntryProps & { mode: Mode }) {
  if (mode === 'Area') return <AreaForm {...props} />;
  if (mode === 'Other') return <OtherForm {...props} />;
  const name = mode === 'Heal' ? 'heal' : 'damage';
  return <EventForm {...props} event={eventsFor(props.campaign.book.rules).find((it) => it.name === name)!} />;
}
