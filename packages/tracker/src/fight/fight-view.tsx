import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Chip, Remarks, toggled, type ViewProps } from '../controls.tsx';
import { groupBy, isInPlay, isReadable, namesOf } from '../creatures.ts';
import type { Entries } from '../session/session.ts';
import { remarkOnCard } from '../wording.ts';
import { Away } from './away.tsx';
import { Chosen } from './chosen.tsx';
import { CreatureList } from './creature-list.tsx';
import { EntryForm, Modes, type Mode } from './dock.tsx';
import { DueNow } from './due.tsx';
import { LogColumn } from './log-column.tsx';
import { StartFight } from './start-fight.tsx';
import type { ActNow } from './tags.tsx';
import { TurnBar } from './turn-bar.tsx';
import { actNow } from './turns.ts';
import { useFightKeys } from './use-fight-keys.ts';

/** The entry in the making. All of it goes when the entry is handed over or the turn passes, and so do its form's fields. */
interface Making {
  readonly serial: number;
  readonly mode: Mode;
  readonly picked: readonly string[];
  /** The first field takes the focus when the form is drawn. */
  readonly typing?: boolean;
}

export function FightView(view: ViewProps) {
  const { session, campaign } = view;
  const { creatures, fight, remarks } = campaign;
  const [{ serial, mode, picked, typing }, setMaking] = useState<Making>({ serial: 0, mode: 'Hit', picked: [] });
  const [starting, setStarting] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  const firstField = useRef<HTMLInputElement>(null);

  const named = (names: readonly string[]) =>
    creatures.filter((it) => it.present && isReadable(it) && names.includes(it.name));
  const [chosen, acting] = [named(picked), named(fight?.current ?? [])];
  const startAfresh = (next: Partial<Making> = {}) =>
    setMaking((now) => ({ serial: now.serial + 1, mode: 'Hit', picked: [], ...next }));
  const setPicked = (names: readonly string[]) => setMaking((now) => ({ ...now, picked: names }));

  useFightKeys(root, firstField, startAfresh);
  useLayoutEffect(() => {
    if (typing) firstField.current?.focus();
  }, [serial]);

  function pick(name: string, byPointer: boolean) {
    setPicked(toggled(picked, name));
    // From the keyboard the focus stays put, so that a second target is one key away.
    if (byPointer) firstField.current?.focus();
  }

  function pass(entries: Entries, label: string) {
    void session.log(entries, label, { passesTurn: true });
    startAfresh({ mode: mode === 'Attack' ? mode : 'Hit' });
  }

  const onActNow: ActNow = (name, how) => pass((now) => actNow(now, name, how), `${name} acts now`);

  if (creatures.length === 0) {
    return (
      <div class="page stack">
        <h2>Nobody is here yet</h2>
        <p>Add your party and its foes under Creatures.</p>
      </div>
    );
  }
  return (
    <div class="fight" ref={root} data-mode={mode}>
      <section class="order" aria-label="Order">
        <TurnBar {...view} pass={pass} onStart={setStarting} />
        <DueNow key={`${fight?.round} ${fight?.current.join()}`} {...view} acting={acting} />
        <div class="scroller stack">
          <Remarks kind="problem" texts={remarks.slice(0, 5).map(remarkOnCard)} />
          <CreatureList {...view} picked={picked} onPick={pick} onActNow={onActNow} />
          <div class="chips" role="group" aria-label="Pick a side">
            {groupBy(creatures.filter(isInPlay), ({ side }) => side).map(([side, them]) => {
              const names = namesOf(them);
              const others = picked.filter((name) => !names.includes(name));
              const on = picked.length - others.length === names.length;
              return (
                <Chip on={on} onToggle={() => setPicked(on ? others : [...others, ...names])}>
                  All {side}
                </Chip>
              );
            })}
          </div>
          <Away {...view} onStart={setStarting} />
        </div>
      </section>
      <section class="dock" aria-label="Log an entry">
        <Modes
          mode={mode}
          onMode={(next) => startAfresh({ mode: next, typing: true, picked: mode === 'Attack' ? [] : picked })}
        />
        <div class="entry stack">
          <EntryForm
            key={serial}
            {...view}
            mode={mode}
            targets={namesOf(chosen)}
            firstField={firstField}
            onEntered={startAfresh}
          />
          <Chosen {...view} creatures={chosen.length > 0 ? chosen : acting} onEntered={startAfresh} />
        </div>
      </section>
      <LogColumn {...view} />
      {starting !== undefined && <StartFight {...view} encounter={starting} onClose={() => setStarting(undefined)} />}
    </div>
  );
}
