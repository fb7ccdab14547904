import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Form } from './address.ts';
import { Problem } from './Fields.tsx';
import { Reading, type List } from './reading.ts';
import { useFields } from './use-form.ts';

/** The changes that leave a list with these rows, each given by its fields. */
export function withRows(form: Form, list: List, rows: readonly Form[]): Form {
  const { key, fields } = list;
  const length = Math.max(rows.length, rowsOf(form, list).length);
  const cells = Array.from({ length }, (_, at) => fields.map((it) => [`${key}.${at + 1}.${it}`, rows[at]?.[it] ?? '']));
  return { [key]: String(rows.length), ...Object.fromEntries(cells.flat()) };
}

export function rowsOf(form: Form, list: List): Form[] {
  return new Reading(form)
    .rows(list)
    .map((prefix) => Object.fromEntries(list.fields.map((it) => [it, form[`${prefix}.${it}`] ?? ''])));
}

interface RowsProps {
  readonly list: List;
  /** What a new row holds. */
  readonly fresh: Form;
  readonly children: (prefix: string) => ComponentChildren;
}

export function Rows({ list, fresh, children }: RowsProps) {
  const { form, set } = useFields();
  const rows = rowsOf(form, list);
  // Rows are known by their place, so a removal builds them afresh: what one had open must not pass to the next.
  const [removals, setRemovals] = useState(0);
  const add = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (removals > 0) add.current?.focus({ preventScroll: true });
  }, [removals]);

  function remove(at: number) {
    set(withRows(form, list, rows.toSpliced(at, 1)));
    setRemovals(removals + 1);
  }

  return (
    <>
      {rows.map((_, at) => (
        <div key={`${removals} ${at}`} class="calc-row" role="group" aria-label={`${list.noun} ${at + 1}`}>
          <div class="wb-stack">{children(`${list.key}.${at + 1}`)}</div>
          <button
            type="button"
            class="wb-remove"
            aria-label={`Remove ${list.noun} ${at + 1}`}
            disabled={rows.length <= list.least}
            onClick={() => remove(at)}
          />
        </div>
      ))}
      <Problem name={list.key} />
      <div class="wb-actions">
        <button
          ref={add}
          type="button"
          class="wb-button"
          disabled={rows.length >= list.most}
          onClick={() => set(withRows(form, list, [...rows, fresh]))}
        >
          Add {list.noun}
        </button>
      </div>
    </>
  );
}
