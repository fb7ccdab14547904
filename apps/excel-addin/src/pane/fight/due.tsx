import { preview, type CreatureStatus, type LogEntry } from '@woundbook/engine';
import { eventsFor, valueOf } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Form, Remarks, TextField, type ViewProps } from '../controls.tsx';
import { narrowedTo } from '../open-campaign.ts';
import { has } from '../order.ts';
import { describeNeeds, typed, withRolls } from '../rolling.ts';

/** What a creature's turn asks of the GM. Whether acting costs it anything is learnt by previewing an action. */
export function Due({ session, campaign, creature }: ViewProps & { creature: CreatureStatus }) {
  const { shortened, turns, book } = campaign;
  const { name: target, reminders } = creature;
  const [roll, setRoll] = useState('');
  const [refusal, setRefusal] = useState('');
  const cost = useMemo(() => {
    const action = [{ target, event: 'act' }];
    const result = preview(narrowedTo(campaign, action), action);
    const line = result.ok ? result.value.lines[0] : undefined;
    return line?.targets[0]?.steps.some(({ changes }) => changes.length > 0) ? line : undefined;
  }, [shortened, target]);
  const owed = turns?.acted ? undefined : cost;
  if (!owed && reminders.length === 0) return null;

  async function act() {
    const given: LogEntry = { target, event: 'act', ...(roll.trim() && { roll: typed(roll) }) };
    const checked = preview(shortened, [given]);
    setRefusal(checked.ok ? '' : checked.error.message);
    if (!checked.ok) return;
    const entries = valueOf(withRolls(shortened, given, [target]));
    if (await session.log(entries, turns ? { ...turns, current: target, acted: true } : undefined)) setRoll('');
  }

  const staunch: LogEntry = eventsFor(book.rules).some(({ name }) => name === 'first aid')
    ? { target, event: 'first aid' }
    : { target, event: 'end', details: 'bleeding' };
  return (
    <section class="due stack" aria-label="Due now">
      <p>
        <b>{target}:</b> {turns?.acted && cost ? "This turn's action is logged." : reminders.join(' ') || owed?.text}
      </p>
      {owed && (
        <Form onSubmit={act}>
          <div class="row">
            {owed.needs.length > 0 && (
              <TextField
                label={`Roll ${describeNeeds(owed.needs)}`}
                placeholder="Blank has it rolled"
                value={roll}
                onValue={setRoll}
              />
            )}
            <button class="primary">It acts</button>
          </div>
          <Remarks kind="problem" texts={refusal ? [refusal] : []} />
        </Form>
      )}
      {has(creature, 'bleeding') && (
        <button type="button" onClick={() => void session.log([staunch])}>
          First aid worked
        </button>
      )}
    </section>
  );
}
