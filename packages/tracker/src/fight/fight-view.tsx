import { valueOf } from '@woundbook/workbook';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Chip, Remarks, type ViewProps } from '../controls.tsx';
import { chosenActions, groupBy, isInPlay, namesOf } from '../creatures.ts';
import type { Entries } from '../session/session.ts';
import { remarkOnCard } from '../wording.ts';
import { ActionButtons } from './actions.tsx';
import { Away } from './away.tsx';
import { CreatureList } from './creature-list.tsx';
import { Dock } from './dock.tsx';
import { DueNow } from './due.tsx';
import { LogColumn } from './log-column.tsx';
import { useEntryChoices } from './use-entry-choices.ts';
import { StartFight } from './start-fight.tsx';
import type { ActNow } from './tags.tsx';
import { LastFight, TurnBar } from './turn-bar.tsx';
import { useFightKeys } from './use-fight-keys.ts';

export function FightView(view: ViewProps) {
  const { session, campaign } = view;
  const { creatures, fight, remarks } = campaign;
  const choices = useEntryChoices(campaign);
  const { mode, picked, acting, action, restart } = choices;
  const [starting, setStarting] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  const firstField = useRef<HTMLInputElement>(null);
  const user = choices.actor && acting.includes(choices.actor) ? choices.actor : undefined;

  useFightKeys(root, firstField, restart);
  useLayoutEffect(() => {
    if (choices.typing) firstField.current?.focus();
  }, [choices.serial]);

  function pick(name: string, byPointer: boolean) {
    choices.pick(name);
    // From the keyboard the focus stays put, so that a second target is one key away.
    if (byPointer) firstField.current?.focus();
  }

  function pass(entries: Entries, label: string) {
    void session.log(entries, label, { passesTurn: true });
    restart({ mode: mode === 'Attack' && !action ? mode : 'Hit' });
  }

  function onStart(encounter: string) {
    setStarting(encounter);
    restart();
  }

  const onActNow: ActNow = (name, mark) => {
    pass(({ open }) => valueOf(open.actNow(name)), `${name} acts now`);
    if (mark === 'readied') restart({ mode: 'Attack', actor: name });
  };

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
        <TurnBar {...view} pass={pass} onStart={onStart} />
        <DueNow key={`${fight?.round} ${fight?.current.join()}`} {...view} acting={acting} />
        {user && chosenActions(user)[0] && (
          <div class="chips strip actions" role="group" aria-label={`Actions of ${user.name}`}>
            <ActionButtons user={user} chosen={action?.name} onAction={choices.setAction} />
          </div>
        )}
        <div class="scroller stack">
          <Remarks kind="problem" texts={remarks.slice(0, 5).map(remarkOnCard)} />
          <LastFight {...view} />
          <CreatureList {...view} picked={picked} onPick={pick} onActNow={onActNow} />
          <div class="chips" role="group" aria-label="Pick a side">
            {groupBy(creatures.filter(isInPlay), ({ side }) => side).map(([side, them]) => (
              <Chip
                on={them.every(({ name }) => picked.includes(name))}
                onToggle={() => choices.pickSide(namesOf(them))}
              >
                All {side}
              </Chip>
            ))}
          </div>
          <Away {...view} onStart={onStart} />
        </div>
      </section>
      <Dock {...view} choices={choices} firstField={firstField} />
      <LogColumn {...view} />
      {starting !== undefined && <StartFight {...view} encounter={starting} onClose={() => setStarting(undefined)} />}
    </div>
  );
}
