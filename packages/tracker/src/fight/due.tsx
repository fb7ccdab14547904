import type { CreatureStatus, Due, Standing } from '@woundbook/engine';
import { eventsFor } from '@woundbook/workbook';
import { useMemo } from 'preact/hooks';
import { Button, type ViewProps } from '../controls.tsx';
import { has } from '../creatures.ts';
import { describeNeeds } from '../rolling.ts';
import { asksToAct, asksToCheck, remarkOnCard } from '../wording.ts';
import { rowsOf } from './entry.ts';
import { OwedNow, Prompt } from './owed.tsx';

/** An attack or an action pays by itself. This is for a turn that is spent some other way. */
function Cost({ session, campaign, due }: ViewProps & { due: Due }) {
  const { name, entry, needs } = due;
  const [act, cost] = useMemo(() => {
    const left = (it: Standing) => it.creatures.find((one) => one.name === name)?.pools ?? [];
    const spent = (details: string) => {
      const result = campaign.open.preview([{ ...entry, details }]);
      const after = left(result.ok ? result.value : campaign);
      return left(campaign).findLast(({ value, temp }, at) => value + temp !== after[at]!.value + after[at]!.temp)?.key;
    };
    return [spent('move') ? 'acts' : 'takes a standard action', spent('standard') === 'wounds' ? 'wound' : 'hit point'];
  }, [campaign]);

  function pay(roll: number | undefined) {
    const rows = rowsOf({ targets: [name], event: entry.event, details: entry.details, roll });
    void session.log((now) => (now.fight?.paid.includes(name) ? [] : rows(now)), `${name}: it acts`);
  }

  return (
    <Prompt name={name} needs={needs[0]} button="It acts" onRoll={pay}>
      If <b>{name}</b> {act}, it loses a {cost}
      {needs.length > 0 && ` and rolls ${describeNeeds(needs)}`}.
    </Prompt>
  );
}

function Yields({ session, name }: ViewProps & { name: string }) {
  const leave = () => void session.log(rowsOf({ targets: [name], event: 'leave' }), `${name} yields`);
  return (
    <Prompt name={name} needs={undefined} button="It yields" onRoll={leave}>
      <b>{name}</b> is wounded, and gives up or flees.
    </Prompt>
  );
}

export function FirstAid({ session, campaign, creature }: ViewProps & { creature: CreatureStatus }) {
  if (!has(creature, 'bleeding') && !has(creature, 'dying')) return null;
  const target = creature.name;
  const own = eventsFor(campaign.book.rules).some(({ name }) => name === 'first aid');
  const entry = own
    ? ({ target, event: 'first aid' } as const)
    : ({ target, event: 'end', details: 'bleeding' } as const);
  return (
    <Button class="chip" onPress={() => session.log([entry], `First aid for ${target}`)}>
      First aid worked
    </Button>
  );
}

/** What the turn asks of the GM. Between fights, it is whatever still runs its course. */
export function DueNow({ acting, ...view }: ViewProps & { acting: readonly CreatureStatus[] }) {
  const { campaign } = view;
  const { due = [], paid = [] } = campaign.fight ?? {};
  const owed = useMemo(() => campaign.fight?.owed ?? campaign.open.owed(), [campaign]);
  const yielding = campaign.open.yielding().filter((name) => campaign.fight?.current.includes(name));
  const notes = acting.flatMap((creature) => {
    const reminders = creature.remarks
      .filter((it) => it.code === 'to-do' && !it.table && !asksToAct(it) && !asksToCheck(it))
      .map(remarkOnCard);
    const texts = paid.includes(creature.name) ? ['It has paid for this turn.', ...reminders] : reminders;
    return texts.length > 0 ? [{ creature, text: texts.join(' ') }] : [];
  });
  if (due.length + owed.length + yielding.length + notes.length === 0) return null;
  return (
    <section class="bare due stack" aria-label="Due now" tabIndex={0}>
      {owed.map((it, at) => (
        <OwedNow key={`${it.creature} ${it.name} ${it.source} ${owed.length - at}`} {...view} owed={it} />
      ))}
      {yielding.map((name) => (
        <Yields key={`${name} yields`} {...view} name={name} />
      ))}
      {due.map((it) => (
        <Cost key={it.name} {...view} due={it} />
      ))}
      {notes.map(({ creature, text }) => (
        <p>
          <b>{creature.name}:</b> {text} <FirstAid {...view} creature={creature} />
        </p>
      ))}
    </section>
  );
}
