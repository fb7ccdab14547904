import type { Cell, Problem } from '@woundbook/engine';
import type { RowCell } from '@woundbook/ui';
import { useState } from 'preact/hooks';
import { asTyped } from '../wording.ts';
import { drafted, textOf, type Draft, type Field } from './draft.ts';

/** The state of a form for one row of a table. */
export function useRowForm(row: readonly Cell[], fields: readonly Field[]) {
  const [draft, setDraft] = useState<Draft>({});
  // A sheet spells out a 0, which would read as a blank there. Here it is typed back in as 0.
  const isFigure = (at: number) => fields.some((it) => it.at === at && it.column?.realZero);
  const text = (at: number) => draft[at] ?? (row[at] === 'zero' && isFigure(at) ? '0' : textOf(row[at]));
  const cellOf = ({ at, key, label, column }: Field, remarks: readonly Problem[]): RowCell => ({
    key,
    column,
    field: {
      label,
      value: text(at),
      onValue: (typed) => setDraft((now) => ({ ...now, [at]: typed })),
      problem: key && remarks.flatMap(({ column, message }) => (column === key ? asTyped(message) : []))[0],
    },
  });
  return {
    draft,
    cells: drafted(row, fields, draft),
    text,
    /** The fields, each with the remark on its column, and the remarks that belong to none. */
    showing: (remarks: readonly Problem[]) => ({
      cells: fields.map((field) => cellOf(field, remarks)),
      unplaced: remarks.flatMap(({ column, message }) =>
        fields.some(({ key }) => key && key === column) ? [] : message,
      ),
    }),
  };
}
