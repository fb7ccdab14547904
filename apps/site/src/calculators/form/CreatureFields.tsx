import { convert, track } from '@woundbook/engine';
import { ROSTER_COLUMNS, type RosterKey } from '@woundbook/engine/sheet';
import { CreatureFields as SharedFields, TextField } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { CREATURE_KEYS, creatureFields, rosterCells, typedEntry } from './creature.ts';
import { Fold, Problem, useCells } from './Fields.tsx';
import { Reading } from './reading.ts';
import { useFields } from './use-form.ts';

function StatBlock({ prefix, keys }: { readonly prefix: string; readonly keys: readonly RosterKey[] }) {
  const { form, set } = useFields();
  const [pasted, setPasted] = useState({ text: '', problem: '', notes: '', filled: {} });
  // Once the creature is changed by hand, the block no longer speaks for it.
  const current = Object.entries(pasted.filled).every(([key, value]) => form[key] === value);
  const { text, problem, notes } = current ? pasted : { text: '', problem: '', notes: '' };

  function fill(text: string) {
    const result = convert(text);
    const [first, ...others] = result.ok ? result.value.creatures : [];
    const problem = result.ok ? (first?.problems.join(' ') ?? '') : result.error.message;
    if (problem || !first) return setPasted({ text, problem, notes: '', filled: {} });
    const filled = creatureFields(prefix, first.entry, keys);
    set(filled);
    const which = others.length > 0 ? `, the first of ${others.length + 1}` : '';
    const notes = [`Filled in ${first.entry.name}${which}.`, ...first.notes].join(' ');
    return setPasted({ text, problem, notes, filled });
  }

  return (
    <div aria-live="polite">
      <TextField
        name={`${prefix}-block`}
        label="Stat block"
        lines={4}
        value={text}
        onValue={fill}
        problem={problem || undefined}
        hint={notes}
      />
    </div>
  );
}

/** What was passed over in the fields, such as a misspelt damage type. It does not stop the answer. */
function Doubts({ prefix }: { readonly prefix: string }) {
  const standing = track({ roster: rosterCells([typedEntry(new Reading(useFields().form), prefix)]) });
  const remarks = (standing.ok && standing.value.creatures[0]?.remarks) || [];
  const doubts = remarks.filter(({ kind, table }) => kind === 'reminder' && table === 'roster');
  return (
    <p class="calc-caveat" role="status">
      {doubts.map(({ message }) => message).join(' ')}
    </p>
  );
}

interface CreatureProps {
  readonly prefix: string;
  /** The fields that this calculator leans on. The others are folded away. */
  readonly inView: readonly RosterKey[];
  /** More folds, to go with these. */
  readonly children?: ComponentChildren;
}

export function CreatureFields({ prefix, inView, children }: CreatureProps) {
  const keys = [...new Set([...inView, ...CREATURE_KEYS])];
  const statBlock = (
    <Fold title="Fill from a stat block">
      <StatBlock prefix={prefix} keys={keys.filter((key) => key !== 'side')} />
    </Fold>
  );
  return (
    <SharedFields cells={useCells(prefix, keys, ROSTER_COLUMNS)} inView={inView} folds={[children, statBlock]}>
      <Problem name={prefix} />
      <Doubts prefix={prefix} />
    </SharedFields>
  );
}
