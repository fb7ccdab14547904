import type { ComponentChildren } from 'preact';
import type { Form } from './address.ts';
import { Problem } from './Fields.tsx';
import { Reading, type List } from './reading.ts';
import { useFields } from './use-form.ts';

/** The changes that add a row to the end of a list. */
export function addRow(form: Form, list: List, fields: (prefix: string) => Form): Form {
  const count = new Reading(form).rows(list).length + 1;
  return { [list.key]: String(count), ...fields(`${list.key}.${count}`) };
}

function removeRow(form: Form, { key, fields }: List, prefixes: readonly string[], at: number): Form {
  const moved = prefixes.slice(at).flatMap((prefix, nth) => {
    const next = prefixes[at + nth + 1];
    return fields.map((field) => [`${prefix}.${field}`, (next && form[`${next}.${field}`]) ?? ''] as const);
  });
  return { [key]: String(prefixes.length - 1), ...Object.fromEntries(moved) };
}

interface RowsProps {
  readonly list: List;
  /** The fields of a new row. */
  readonly fresh: (prefix: string) => Form;
  readonly children: (prefix: string) => ComponentChildren;
}

export function Rows({ list, fresh, children }: RowsProps) {
  const { form, set } = useFields();
  const prefixes = new Reading(form).rows(list);
  return (
    <>
      {prefixes.map((prefix, at) => (
        <div key={prefix} class="calc-row" role="group" aria-label={`${list.noun} ${at + 1}`}>
          <div class="calc-stack">{children(prefix)}</div>
          <button
            type="button"
            class="calc-remove"
            aria-label={`Remove ${list.noun} ${at + 1}`}
            disabled={prefixes.length <= list.least}
            onClick={() => set(removeRow(form, list, prefixes, at))}
          />
        </div>
      ))}
      <Problem name={list.key} />
      <div class="calc-actions">
        <button
          type="button"
          class="wb-button"
          disabled={prefixes.length >= list.most}
          onClick={() => set(addRow(form, list, fresh))}
        >
          Add {list.noun}
        </button>
      </div>
    </>
  );
}
