import { convert, track } from '@woundbook/engine';
import { ROSTER_COLUMNS, ROSTER_HEADERS, type Column, type RosterKey } from '@woundbook/engine/sheet';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { CREATURE_KEYS, creatureFields, rosterCells, typedEntry } from './creature.ts';
import { Fold, Problem, Text } from './Fields.tsx';
import { Reading } from './reading.ts';
import { useFields } from './use-form.ts';

/** Columns of the grid that a field takes, by how much its column holds. */
function spanOf({ width }: Column): 2 | 'all' | undefined {
  return width > 24 ? 'all' : width >= 18 ? 2 : undefined;
}

const DEFAULTS: Partial<Record<RosterKey, string>> = { name: '', size: 'Medium', count: '1' };

function placeholderOf(key: RosterKey): string | undefined {
  const column = ROSTER_COLUMNS[key];
  return DEFAULTS[key] ?? (spanOf(column) && `such as ${column.sample}`);
}

/** In the summary of the folded fields. */
const LONGEST_SHOWN = 12;

function StatBlock({ prefix, keys }: { readonly prefix: string; readonly keys: readonly RosterKey[] }) {
  const { form, set } = useFields();
  const [pasted, setPasted] = useState({ text: '', problem: '', notes: '', filled: {} });
  // Once the creature is changed by hand, the block no longer speaks for it.
  const current = Object.entries(pasted.filled).every(([key, value]) => form[key] === value);
  const { text, ...said } = current ? pasted : { text: '', problem: '', notes: '' };
  const id = `${prefix}-block`;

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
    <div class="wb-field">
      <label for={id}>Stat block</label>
      <textarea
        id={id}
        rows={4}
        value={text}
        spellcheck={false}
        aria-invalid={said.problem !== ''}
        aria-describedby={`${id}-said`}
        onInput={({ currentTarget }) => fill(currentTarget.value)}
      />
      <p id={`${id}-said`} class={said.problem ? 'wb-error' : 'wb-hint'} role="status">
        {said.problem || said.notes}
      </p>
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
  const { form } = useFields();
  const rest = CREATURE_KEYS.filter((key) => !inView.includes(key));
  const filled = rest.flatMap((key) => {
    const text = form[`${prefix}.${key}`];
    return text ? `${ROSTER_HEADERS[key][0]}${text.length > LONGEST_SHOWN ? '' : ` ${text}`}` : [];
  });
  const grid = (keys: readonly RosterKey[]) => (
    <div class="calc-grid">
      {keys.map((key) => (
        <Text
          key={key}
          name={`${prefix}.${key}`}
          label={ROSTER_HEADERS[key][0]}
          span={spanOf(ROSTER_COLUMNS[key])}
          digits={ROSTER_COLUMNS[key].kind === 'number'}
          placeholder={placeholderOf(key)}
        />
      ))}
    </div>
  );
  return (
    <>
      {grid(inView)}
      <Problem name={prefix} />
      <Doubts prefix={prefix} />
      <div>
        {children}
        <Fold
          summary={
            <>
              More <small>{filled.join(', ') || 'saves, defences, traits, armor'}</small>
            </>
          }
          holds={rest.map((key) => `${prefix}.${key}`)}
        >
          {grid(rest)}
        </Fold>
        <Fold summary="Fill from a stat block">
          <StatBlock prefix={prefix} keys={inView.includes('count') ? [...CREATURE_KEYS, 'count'] : CREATURE_KEYS} />
        </Fold>
      </div>
    </>
  );
}
