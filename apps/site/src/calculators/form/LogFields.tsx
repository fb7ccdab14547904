import type { EventInfo, LogEntry } from '@woundbook/engine';
import { LOG_COLUMNS, POOL_HEADERS } from '@woundbook/engine/sheet';
import { LogRowFields } from '@woundbook/ui';
import { eventsFor, RULE_SETS } from '@woundbook/workbook';
import { Problem, Text, useCells } from './Fields.tsx';
import { LOG_FIELDS, LOSSES, typedRow } from './log.ts';
import type { List } from './reading.ts';
import { Rows } from './Rows.tsx';
import { rulesOf } from './rules.ts';
import { useFields } from './use-form.ts';

function LogRow({ prefix, events }: { readonly prefix: string; readonly events: readonly EventInfo[] }) {
  return (
    <>
      <LogRowFields cells={useCells(prefix, LOG_FIELDS, LOG_COLUMNS)} events={events} />
      <Problem name={prefix} />
    </>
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
    <div class="wb-fields">
      {RULE_SETS[rulesOf(form.rules)].pools.map(({ key }, at) => (
        <Text key={LOSSES[at]} name={LOSSES[at]!} label={`${POOL_HEADERS[key]} lost`} placeholder="0" digits />
      ))}
      <Text name="lost.con" label="Con damage" placeholder="0" digits />
      <Problem name="lost" />
      <Problem name="lost.details" />
    </div>
  );
}
