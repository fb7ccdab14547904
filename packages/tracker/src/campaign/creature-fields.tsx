import type { Problem } from '@woundbook/engine';
import { CreatureFields as SharedFields, Pools } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { Remarks } from '../controls.tsx';
import { isReadable } from '../creatures.ts';
import type { tryRow } from './roster-rows.ts';
import { SpellFields } from './spell-fields.tsx';
import type { useRowForm } from './use-row-form.ts';

/** Enough for its pools. Everything else is folded away. */
const NEEDED = ['name', 'hitDice', 'hp', 'con'] as const;

interface Props {
  readonly form: ReturnType<typeof useRowForm>;
  readonly tried: ReturnType<typeof tryRow>;
  /** The remarks that it is time to show. */
  readonly remarks: readonly Problem[];
  /** Goes under the fields that are needed. */
  readonly children?: ComponentChildren;
}

export function CreatureFields({ form, tried, remarks, children }: Props) {
  const [creature] = tried.creatures;
  const { cells, unplaced } = form.showing(remarks);
  const actions = cells.find(({ key }) => key === 'actions')?.field;
  const addAction = (action: string) =>
    actions?.onValue([actions.value.replace(/[;\s]+$/, ''), action].filter(Boolean).join('; '));
  return (
    <SharedFields cells={cells} inView={NEEDED} after={{ actions: <SpellFields onAction={addAction} /> }}>
      {children}
      <div class="stack outcome" role="status">
        {creature && isReadable(creature) && <Pools status={{ ...creature, conditions: [] }} />}
        <Remarks kind="problem" texts={unplaced} />
        <Remarks kind="aside" texts={creature?.notes ?? []} />
      </div>
    </SharedFields>
  );
}
