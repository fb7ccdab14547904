import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { typed } from '../entries.ts';
import type { Session } from '../session/session.ts';
import { someNames } from '../wording.ts';
import { rowsOf } from './entry.ts';

interface Props {
  readonly session: Session;
  readonly names: readonly string[];
  readonly total: number | undefined;
}

/**
 * A number that a click turns into a field, where what is typed replaces all of it. It is no field until then, since
 * a browser's autofill lays out every field on the page each time that a form is sent.
 */
export function InitiativeField({ session, names, total }: Props) {
  const [editing, setEditing] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const label = `Initiative of ${someNames(names)}`;

  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [editing]);

  function commit(text: string) {
    const amount = typed(text);
    if (amount !== '' && amount !== total)
      void session.log(rowsOf({ targets: names, event: 'initiative', amount }), `${label}: ${text}`);
    setEditing(false);
  }

  function leave({ key }: KeyboardEvent) {
    if (key === 'Escape' && field.current) field.current.value = '';
    if (key === 'Enter' || key === 'Escape') field.current?.blur();
  }

  return editing ? (
    <input
      ref={field}
      class="initiative"
      inputMode="numeric"
      autocomplete="off"
      aria-label={label}
      defaultValue={total}
      onBlur={({ currentTarget }) => commit(currentTarget.value)}
      onKeyDown={leave}
    />
  ) : (
    <Button
      class="initiative"
      aria-label={`${label}: ${total ?? 'none'}`}
      title="Change it"
      onPress={() => setEditing(true)}
    >
      {total ?? '–'}
    </Button>
  );
}
