import type { RuleId } from '@woundbook/engine';
import { Pools, SelectField, TextField, type FieldProps } from '@woundbook/ui';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RuleLinks } from '../components/RuleLinks.tsx';
import type { Field, Values } from './example.ts';
import { EXAMPLES, fieldsOf, initialValues, play, type Outcome } from './play.ts';

function Control({ field, ...props }: Omit<FieldProps, 'label'> & { readonly field: Field }) {
  const { label, initial, choices, bounds } = field;
  const isLong = [label, ...Object.keys(choices ?? { [initial]: '' })].some(({ length }) => length > 12);
  const shared = { ...props, label, span: isLong ? 2 : undefined } as const;
  if (!choices) return <TextField {...shared} digits={bounds !== undefined} />;
  return <SelectField {...shared} choices={Object.entries(choices).map(([text, value]) => [value, text])} />;
}

export function LiveExample({ id }: { readonly id: RuleId }) {
  const [values, setValues] = useState(() => initialValues(id));
  const form = useRef<HTMLFormElement>(null);
  const fields = Object.entries(fieldsOf(id));
  // The browser holds what was typed, so nothing is lost while the engine loads.
  const read = () => {
    const typed = new FormData(form.current ?? undefined);
    setValues(Object.fromEntries(fields.map(([name]) => [name, typed.get(`${id}:${name}`)])) as Values);
  };
  useLayoutEffect(read, []);

  const played = play(id, values);
  const problem = 'problem' in played ? played.problem : undefined;
  const atFault = 'field' in played && played.field;
  // The last outcome keeps its room, unseen, so that the page does not jump while a field is retyped.
  const outcome = useRef<Outcome>();
  if (!('problem' in played)) outcome.current = played;

  return (
    <>
      <form ref={form} autocomplete="off" onSubmit={(event) => event.preventDefault()}>
        <p>
          <b>Try it.</b> {EXAMPLES[id].says}
        </p>
        <div class="wb-example-fields" aria-live="polite">
          {fields.map(([name, field]) => (
            <Control
              key={name}
              name={`${id}:${name}`}
              value={values[name] ?? ''}
              onValue={read}
              field={field}
              problem={name === atFault ? problem : undefined}
            />
          ))}
        </div>
      </form>
      <div class="wb-outcome" aria-live="polite" data-stale={problem && true}>
        {outcome.current?.creatures.map((status) => (
          <Pools key={status.name} status={status} />
        ))}
        {outcome.current?.lines.map(({ text, rules }, at) => (
          <p key={at} class="wb-told">
            {text} <RuleLinks rules={rules.filter((rule) => rule !== id)} />
          </p>
        ))}
      </div>
    </>
  );
}
