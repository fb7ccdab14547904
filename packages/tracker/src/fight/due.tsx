import type { CreatureStatus, Due } from '@woundbook/engine';
import { TextField } from '@woundbook/ui';
import { eventsFor } from '@woundbook/workbook';
import { useMemo, useState } from 'preact/hooks';
import { Button, Form, Remarks, type ViewProps } from '../controls.tsx';
import { has } from '../creatures.ts';
import { typed } from '../entries.ts';
import { badRoll, describeNeeds } from '../rolling.ts';
import type { CampaignState } from '../session/campaign.ts';
import { asksToAct, remarkOnCard } from '../wording.ts';
import { rowsOf } from './entry.ts';

function Cost({ session, campaign, due: { name, entry, needs } }: ViewProps & { due: Due }) {
  const [roll, setRoll] = useState('');
  const [problem, setProblem] = useState<string>();
  const cost = useMemo(() => {
    const result = campaign.open.preview([entry]);
    const [before, after] = [campaign, result.ok ? result.value : campaign].map((it) =>
      it.creatures.find((one) => one.name === name),
    );
    return before?.wounds === after?.wounds ? 'a hit point' : 'a wound';
  }, [campaign]);

  function act() {
    const refusal = needs[0] && badRoll(roll, needs[0]);
    setProblem(refusal);
    if (refusal) return;
    const acts = rowsOf({ targets: [name], event: entry.event, roll: typed(roll) });
    // A second click may be waiting behind the first.
    const rows = (now: CampaignState) => (now.fight?.paid.includes(name) ? [] : acts(now));
    void session.log(rows, `${name} acts`);
    setRoll('');
  }

  return (
    <Form onSubmit={act}>
      <div class="row">
        <p class="grow">
          If <b>{name}</b> acts, it loses {cost}
          {needs.length > 0 && ` and rolls ${describeNeeds(needs)}`}.
        </p>
        {needs.length > 0 && (
          <div class="die">
            <TextField label={`Roll of ${name}`} placeholder="d20" digits value={roll} onValue={setRoll} />
          </div>
        )}
        <button class="primary" aria-keyshortcuts="I">
          It acts
        </button>
      </div>
      <Remarks kind="problem" texts={[problem]} />
    </Form>
  );
}

export function FirstAid({ session, campaign, creature }: ViewProps & { creature: CreatureStatus }) {
  if (!has(creature, 'bleeding')) return null;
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
      .filter((it) => it.code === 'to-do' && !it.table && !asksToAct(it))
      .map(remarkOnCard);
    const texts = paid.includes(creature.name) ? ['It has paid for this turn.', ...reminders] : reminders;
    return texts.length > 0 ? [{ creature, text: texts.join(' ') }] : [];
  });
  if (due.length + notes.length === 0) return null;
  return (
    <section class="due stack" aria-label="Due now" tabIndex={0}>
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
