import type { Cell, Problem } from '@woundbook/engine';
import { TextField } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { drafted, textOf, type Draft, type Field } from './draft.ts';

/** Column widths, in characters, from which a field takes two places in the grid, or the whole line. */
const [WIDE, WIDEST] = [18, 24];

/** The state of a form for one row of a table. */
export function useRowForm(row: readonly Cell[], fields: readonly Field[]) {
  const [draft, setDraft] = useState<Draft>({});
  return {
    draft,
    cells: drafted(row, fields, draft),
    text: (at: number) => draft[at] ?? textOf(row[at]),
    type: (at: number, text: string) => setDraft((now) => ({ ...now, [at]: text })),
  };
}

interface Props {
  readonly field: Field;
  readonly form: ReturnType<typeof useRowForm>;
  readonly remarks?: readonly Problem[];
  /** Shows an example in the empty field. */
  readonly sampled?: boolean;
}

export function CellField({ field: { at, key, label, column }, form, remarks = [], sampled }: Props) {
  const width = column?.width ?? WIDE;
  return (
    <div class="cell-field" title={column?.holds}>
      <TextField
        label={label}
        value={form.text(at)}
        onValue={(text) => form.type(at, text)}
        placeholder={sampled && column ? `e.g. ${column.sample}` : undefined}
        span={width >= WIDEST ? 'all' : width >= WIDE ? 2 : undefined}
        lines={key === 'actions' || form.text(at).includes('\n') ? 3 : undefined}
        problem={key && remarks.find((it) => it.column === key)?.message}
      />
    </div>
  );
}
