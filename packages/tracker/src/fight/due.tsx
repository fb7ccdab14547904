import { logColumns, type CreatureStatus, type Due, type Standing } from '@woundbook/engine';
import { TextField } from '@woundbook/ui';
import { eventsFor, valueOf } from '@woundbook/workbook';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, Form, Remarks, type ViewProps } from '../controls.tsx';
import { has } from '../creatures.ts';
import { typed } from '../entries.ts';
import { badRoll, describeNeeds } from '../rolling.ts';
import { linesFrom, type CampaignState } from '../session/campaign.ts';
import { asksToAct, asksToCheck, remarkOnCard } from '../wording.ts';
import { rowsOf } from './entry.ts';

interface OwedProps extends ViewProps {
  readonly due: Due;
  readonly button: string;
  /** A second click may be waiting behind the first. */
  readonly isDone: (now: CampaignState) => boolean | undefined;
  readonly children: ComponentChildren;
}

/** One row that a turn owes, with its die. */
function Owed({ session, due: { name, entry, needs }, button, isDone, children }: OwedProps) {
  const [roll, setRoll] = useState('');
  const [problem, setProblem] = useState<string>();

  function act() {
    const refusal = needs[0] && badRoll(roll, needs[0]);
    setProblem(refusal);
    if (refusal) return;
    const rows = rowsOf({ targets: [name], event: entry.event, details: entry.details, roll: typed(roll) });
    void session.log((now) => (isDone(now) ? [] : rows(now)), `${name}: ${button.toLowerCase()}`);
    setRoll('');
  }

  return (
    <Form onSubmit={act}>
      <div class="row">
        <p class="grow">{children}</p>
        {needs.length > 0 && (
          <div class="die">
            <TextField label={`Roll of ${name}`} placeholder="d20" digits value={roll} onValue={setRoll} />
          </div>
        )}
        <button class="primary" aria-keyshortcuts="I">
          {button}
        </button>
      </div>
      <Remarks kind="problem" texts={[problem]} />
    </Form>
  );
}

function Cost({ due, ...view }: ViewProps & { due: Due }) {
  const { campaign } = view;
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
  return (
    <Owed {...view} due={due} button="It acts" isDone={(now) => now.fight?.paid.includes(name)}>
      If <b>{name}</b> {act}, it loses a {cost}
      {needs.length > 0 && ` and rolls ${describeNeeds(needs)}`}.
    </Owed>
  );
}

/** It has made its check since the turn began. */
function hasChecked(campaign: CampaignState, name: string): boolean {
  const { log } = campaign.book;
  const { event } = valueOf(logColumns(log[0] ?? []));
  const turn = log.findLastIndex((row) => row[event] === 'turn');
  return linesFrom(campaign, turn + 1).some(
    ({ row, targets }) => log[row - 1]?.[event] === 'ongoing' && targets.some((it) => it.name === name),
  );
}

function DyingCheck({ name, ...view }: ViewProps & { name: string }) {
  const entry = { target: name, event: 'ongoing', details: 'dying' } as const;
  const result = view.campaign.open.preview([entry]);
  const needs = (result.ok && result.value.lines[0]?.needs) || [];
  const button = needs.length > 0 ? 'Roll' : 'It loses 1';
  return (
    <Owed {...view} due={{ name, entry, needs }} button={button} isDone={(now) => hasChecked(now, name)}>
      <b>{name}</b> is dying, and {needs.length > 0 ? `rolls ${describeNeeds(needs)}` : 'cannot become stable'}.
    </Owed>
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

/** What the turn asks of the GM. */
export function DueNow({ acting, ...view }: ViewProps & { acting: readonly CreatureStatus[] }) {
  const { due = [], paid = [] } = view.campaign.fight ?? {};
  const notes = acting.flatMap((creature) => {
    const reminders = creature.remarks
      .filter((it) => it.code === 'to-do' && !it.table && !asksToAct(it) && !asksToCheck(it))
      .map(remarkOnCard);
    const texts = paid.includes(creature.name) ? ['It has paid for this turn.', ...reminders] : reminders;
    return texts.length > 0 ? [{ creature, text: texts.join(' ') }] : [];
  });
  const dying = acting.filter(({ name, remarks }) => remarks.some(asksToCheck) && !hasChecked(view.campaign, name));
  if (due.length + dying.length + notes.length === 0) return null;
  return (
    <section class="bare due stack" aria-label="Due now" tabIndex={0}>
      {due.map((it) => (
        <Cost key={it.name} {...view} due={it} />
      ))}
      {dying.map(({ name }) => (
        <DyingCheck key={name} {...view} name={name} />
      ))}
      {notes.map(({ creature, text }) => (
        <p>
          <b>{creature.name}:</b> {text} <FirstAid {...view} creature={creature} />
        </p>
      ))}
    </section>
  );
}
