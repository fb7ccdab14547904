import type { ActionStatus, CreatureStatus } from '@woundbook/engine';
import { useState } from 'preact/hooks';
import { toggled } from '../controls.tsx';
import { isInPlay, isReadable, namesOf } from '../creatures.ts';
import type { CampaignState } from '../session/campaign.ts';

export const MODE_KEYS = { Hit: 'H', Heal: 'C', Attack: 'A', Area: 'S', Effect: 'E', Other: 'O' };
export type Mode = keyof typeof MODE_KEYS;

interface Choices {
  readonly mode: Mode;
  readonly picked: readonly string[];
  /** They were picked for an attack, so the next pick takes their place: nobody is healed for having been hit. */
  readonly leftOver?: boolean;
  /** Who attacks, if not the creature whose turn it is. */
  readonly actor?: string | undefined;
  readonly action?: string;
  /** The first field takes the focus when the form is drawn. */
  readonly typing?: boolean;
}

/**
 * What the GM has chosen for the next entry. It is replaced whole when it is handed over or the turn passes, and its form is drawn
 * afresh for each `serial`, so nothing that was chosen for one entry can reach the next.
 */
export function useEntryChoices({ creatures, fight }: CampaignState) {
  const [choices, setChoices] = useState<Choices & { serial: number }>({ serial: 0, mode: 'Hit', picked: [] });
  const { mode, picked } = choices;
  const named = (names: readonly string[]) =>
    creatures.filter((it) => it.present && isReadable(it) && names.includes(it.name));
  const acting = named(fight?.current ?? []);
  const actor = choices.actor ? named([choices.actor])[0] : (acting.find(isInPlay) ?? acting[0]);
  const action = actor?.actions.find(({ name }) => name === choices.action);

  const restart = (next: Partial<Choices> = {}) =>
    setChoices((now) => ({ serial: now.serial + 1, mode: 'Hit', picked: [], ...next }));
  const setPicked = (names: readonly string[]) => setChoices((now) => ({ ...now, picked: names, leftOver: false }));
  const leftOver = choices.leftOver || mode === 'Attack';
  const single = mode === 'Attack' ? !action?.several : choices.leftOver;

  return {
    ...choices,
    chosen: named(picked),
    acting,
    actor,
    action,
    restart,
    pick: (name: string) => setPicked(single && !picked.includes(name) ? [name] : toggled(picked, name)),
    pickSide: (names: readonly string[]) => {
      const others = single ? [] : picked.filter((name) => !names.includes(name));
      setPicked(names.every((name) => picked.includes(name)) ? others : [...others, ...names]);
    },
    setMode: (next: Mode) =>
      restart({ mode: next, typing: true, leftOver, picked: next === 'Attack' ? picked.slice(-1) : picked }),
    setActor: (name: string) => restart({ mode, picked: picked.slice(-1), actor: name }),
    setAction: (user: CreatureStatus, { name, helps, area, self, several }: ActionStatus) => {
      const allies = namesOf(creatures.filter((it) => isInPlay(it) && it.side === user.side));
      const others = self || leftOver ? [] : picked.filter((it) => it !== user.name).slice(several ? 0 : -1);
      restart({
        mode: 'Attack',
        typing: true,
        actor: user.name,
        action: name,
        picked: helps && area ? allies : others,
      });
    },
    /** In a group, the next of them attacks. */
    afterAttack: () => {
      const next = actor && acting.includes(actor) ? acting.slice(acting.indexOf(actor) + 1).find(isInPlay) : undefined;
      restart({ mode, actor: next?.name ?? (fight ? undefined : actor?.name) });
    },
  };
}

export type EntryChoices = ReturnType<typeof useEntryChoices>;
