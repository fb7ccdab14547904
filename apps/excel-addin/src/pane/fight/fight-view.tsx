import { eventsFor } from '@woundbook/workbook';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Chip, Remarks, Segments, toggled, type ViewProps } from '../controls.tsx';
import { AnyEventForm, EventForm } from '../event-form.tsx';
import { LastEntry } from '../last-entry.tsx';
import { inOrder, isAlive, isReadable, sidesOf, whoseTurn } from '../order.ts';
import { AttackForm } from './attack-form.tsx';
import { CreatureList } from './creature-list.tsx';
import { Due } from './due.tsx';
import { TurnBar } from './turn-bar.tsx';

/** The events that have a button of their own. */
const QUICK: Partial<Record<string, string>> = { Hit: 'damage', Heal: 'heal' };

export function FightView(props: ViewProps) {
  const { session, campaign } = props;
  const { creatures, turns, book, problems } = campaign;
  const [marked, setMarked] = useState<string[]>([]);
  const [mode, setMode] = useState('Hit');
  const entry = useRef<HTMLInputElement>(null);

  const order = useMemo(() => inOrder(creatures, turns), [creatures, turns]);
  const current = whoseTurn(order, turns);
  const chosen = creatures.filter((creature) => isReadable(creature) && marked.includes(creature.name));
  const targets = chosen.map(({ name }) => name);
  const events = eventsFor(book.rules);
  const quick = events.find(({ name }) => name === QUICK[mode]);

  function pick(name: string, byPointer: boolean) {
    setMarked(mode === 'Attack' && !marked.includes(name) ? [name] : toggled(marked, name));
    // From the keyboard the focus stays put, so that a second target is one key away.
    if (byPointer) entry.current?.focus();
  }

  /** A digit typed on a creature goes to the form, so the keyboard need not travel there. */
  function typeAhead({ key, target }: KeyboardEvent) {
    if (/^\d$/.test(key) && target instanceof HTMLButtonElement) entry.current?.focus();
  }

  function setInitiative(name: string, total: number | undefined) {
    if (!turns) return;
    const others = turns.initiative.filter(([other]) => other !== name);
    session.setTurns({ ...turns, initiative: total === undefined ? others : [...others, [name, total]] });
  }

  if (creatures.length === 0)
    return (
      <p class="page">Nobody is here yet. Type your party into the Roster sheet, or paste stat blocks under Roster.</p>
    );
  const form = { ...props, targets, amountRef: entry, onLogged: () => setMarked((now) => (now === marked ? [] : now)) };
  return (
    <>
      <TurnBar {...props} order={order} current={current} />
      {current && <Due key={current.name} {...props} creature={current} />}
      <div class="scroller stack" onKeyDown={typeAhead}>
        <Remarks kind="problem" texts={problems} />
        <CreatureList
          order={order}
          picked={targets}
          current={current}
          initiative={turns ? new Map(turns.initiative) : undefined}
          onPick={pick}
          onInitiative={setInitiative}
        />
        <div class="chips" role="group" aria-label="Pick a side">
          {sidesOf(creatures).map((side) => {
            const names = creatures.filter((it) => it.side === side && isAlive(it)).map(({ name }) => name);
            const on = names.length > 0 && names.every((name) => marked.includes(name));
            const others = marked.filter((name) => !names.includes(name));
            return (
              <Chip on={on} onToggle={() => setMarked(on ? others : [...others, ...names])}>
                All {side}
              </Chip>
            );
          })}
          {turns && (
            <button type="button" class="chip end" onClick={() => session.setTurns(null)}>
              End the fight
            </button>
          )}
        </div>
      </div>
      <section class="dock stack" aria-label="Log an event">
        <Segments label="Kind of event" value={mode} onValue={setMode} choices={['Hit', 'Attack', 'Heal', 'Other']} />
        {quick && <EventForm key={mode} {...form} event={quick} />}
        {mode === 'Attack' && (
          <AttackForm key={current?.name} {...props} current={current} targets={targets} rollRef={entry} />
        )}
        {mode === 'Other' && (
          <AnyEventForm {...form} events={events.filter(({ name }) => !Object.values(QUICK).includes(name))} />
        )}
      </section>
      <LastEntry session={session} />
    </>
  );
}
