import type { EventInfo, LogEntry } from '@woundbook/engine';
import { eventsFor } from '@woundbook/workbook';
import { Problem, Select, Text } from './Fields.tsx';
import { staminaName, typedRow } from './log.ts';
import type { List } from './reading.ts';
import { Rows } from './Rows.tsx';
import { rulesOf } from './rules.ts';
import { useFields } from './use-form.ts';

const COUNT_DICE = ['damage', 'heal', 'negative', 'coup de grace'];

function LogRow({ prefix, events }: { readonly prefix: string; readonly events: readonly EventInfo[] }) {
  const { form, problems } = useFields();
  const event = events.find(({ name }) => name === (form[`${prefix}.event`] || 'damage'));
  // A field that the event has no use for stays while there is anything in it.
  const shows = (field: string, used: unknown) =>
    Boolean(used || form[`${prefix}.${field}`] || problems[`${prefix}.${field}`]);
  const needsRoll = event?.roll && event.name !== 'damage';
  return (
    <div class="calc-grid">
      <Select
        name={`${prefix}.event`}
        label="Event"
        choices={Object.fromEntries(events.map(({ name }) => [name, name]))}
      />
      {shows('amount', event?.amount) && <Text name={`${prefix}.amount`} label="Amount" />}
      {shows('dice', COUNT_DICE.includes(event?.name ?? '')) && <Text name={`${prefix}.dice`} label="Dice" />}
      {shows('roll', needsRoll || form[`${prefix}.details`]?.includes('coup')) && (
        <Text name={`${prefix}.roll`} label="Roll" />
      )}
      {shows('details', event?.details.length) && (
        <Text
          name={`${prefix}.details`}
          label="Details"
          span="all"
          placeholder={event && `any of ${event.details.join(', ')}`}
        />
      )}
      <Problem name={prefix} />
    </div>
  );
}

/** Rows as a campaign's log takes them, all for one creature. */
export function LogFields({ list, fresh }: { readonly list: List; readonly fresh: LogEntry }) {
  const { form } = useFields();
  const events = eventsFor(rulesOf(form.rules));
  return (
    <Rows list={list} fresh={typedRow(fresh)}>
      {(prefix) => <LogRow prefix={prefix} events={events} />}
    </Rows>
  );
}

export function LossFields() {
  const { form } = useFields();
  return (
    <div class="calc-grid">
      <Text name="lost.stamina" label={`${staminaName(form.rules)} lost`} placeholder="0" digits />
      <Text name="lost.wounds" label="Wounds lost" placeholder="0" digits />
      <Text name="lost.con" label="Con damage" placeholder="0" digits />
      <Problem name="lost" />
      <Problem name="lost.details" />
    </div>
  );
}
