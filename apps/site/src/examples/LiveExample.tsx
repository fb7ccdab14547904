import type { RuleId } from '@woundbook/engine';
import { Pools } from '@woundbook/ui';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RuleLinks } from '../components/RuleLinks.tsx';
import type { Field, Values } from './example.ts';
import { EXAMPLES, fieldsOf, initialValues, play, type Outcome } from './play.ts';

interface ControlProps {
  readonly rule: RuleId;
  readonly name: string;
  readonly field: Field;
  readonly problem: string | undefined;
}

/** The browser holds what was typed, so nothing is lost while the engine loads. */
function Control({ rule, name, field, problem }: ControlProps) {
  const id = `${rule}:${name}`;
  const shared = {
    id,
    name,
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': problem && `${id}:problem`,
  };
  const longest = Math.max(
    field.label.length,
    ...Object.keys(field.choices ?? { [field.initial]: '' }).map((it) => it.length),
  );
  return (
    <div class={longest > 12 || problem ? 'wb-field wide' : 'wb-field'}>
      <label for={id}>{field.label}</label>
      {field.choices ? (
        <select {...shared}>
          {Object.entries(field.choices).map(([label, value]) => (
            <option key={label} value={value} selected={value === field.initial}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input {...shared} inputMode={field.bounds ? 'numeric' : 'text'} defaultValue={field.initial} />
      )}
      {problem && (
        <p id={`${id}:problem`} class="wb-error" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function LiveExample({ id }: { readonly id: RuleId }) {
  const [values, setValues] = useState(() => initialValues(id));
  const form = useRef<HTMLFormElement>(null);
  const read = () => setValues(Object.fromEntries(new FormData(form.current ?? undefined)) as Values);
  useLayoutEffect(read, []);

  const played = play(id, values);
  const problem = 'problem' in played ? played.problem : undefined;
  const atFault = 'field' in played && played.field;
  // The last outcome keeps its room, unseen, so that the page does not jump while a field is retyped.
  const outcome = useRef<Outcome>();
  if (!('problem' in played)) outcome.current = played;

  return (
    <>
      <form ref={form} autocomplete="off" onInput={read} onSubmit={(event) => event.preventDefault()}>
        <p>
          <b>Try it.</b> {EXAMPLES[id].says}
        </p>
        <div class="wb-example-fields">
          {Object.entries(fieldsOf(id)).map(([name, field]) => (
            <Control key={name} rule={id} name={name} field={field} problem={name === atFault ? problem : undefined} />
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
