import type { ComponentChildren, Ref } from 'preact';
import { useId } from 'preact/hooks';

export interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onValue: (value: string) => void;
  /** Also the stem of its ids: `NAME-field`, `NAME-hint` and `NAME-problem`. */
  readonly name?: string | undefined;
  readonly hint?: ComponentChildren;
  /** Shown while the pointer rests on it. */
  readonly title?: string | undefined;
  readonly problem?: string | undefined;
  /** Columns of a grid that it takes; one if not given. */
  readonly span?: 2 | 'all' | undefined;
}

export function FieldProblem({ id, text }: { readonly id?: string; readonly text: string | undefined }) {
  return text ? (
    <p class="wb-error" id={id}>
      {text}
    </p>
  ) : null;
}

/** The message is a row of its own, since it would not fit under a narrow field. */
function useField({ label, value, onValue, name, hint, title, problem, span }: FieldProps) {
  const generated = useId();
  const stem = name ?? generated;
  const control = {
    id: `${stem}-field`,
    name,
    value,
    'aria-invalid': problem !== undefined,
    'aria-describedby': problem ? `${stem}-problem` : hint ? `${stem}-hint` : undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onValue(currentTarget.value),
  };
  const frame = (input: ComponentChildren) => (
    <>
      <div class="wb-field" data-span={span} title={title}>
        <label for={control.id}>{label}</label>
        {input}
        {hint && (
          <p class="wb-hint" id={`${stem}-hint`}>
            {hint}
          </p>
        )}
      </div>
      <FieldProblem id={`${stem}-problem`} text={problem} />
    </>
  );
  return [control, frame] as const;
}

export interface TextFieldProps extends FieldProps {
  readonly placeholder?: string | undefined;
  /** Brings up a phone's number pad, which has no signs or letters. */
  readonly digits?: boolean | undefined;
  /** Makes it a box of this many lines. */
  readonly lines?: number | undefined;
  /** Offered as it is typed in. */
  readonly suggestions?: readonly string[];
  readonly inputRef?: Ref<HTMLInputElement> | undefined;
}

const AS_TYPED = { autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off', spellcheck: false } as const;

export function TextField({ placeholder, digits, lines, suggestions, inputRef, ...field }: TextFieldProps) {
  const [control, frame] = useField(field);
  const shared = { ...control, ...AS_TYPED, placeholder };
  const list = suggestions && `${control.id}-list`;
  return frame(
    lines ? (
      <textarea {...shared} rows={lines} />
    ) : (
      <>
        <input {...shared} ref={inputRef} type="text" list={list} inputMode={digits ? 'numeric' : 'text'} />
        {list && (
          <datalist id={list}>
            {suggestions.map((value) => (
              <option value={value} />
            ))}
          </datalist>
        )}
      </>
    ),
  );
}

/** A value, with its label if that differs. */
export type Choice = string | readonly [value: string, label: string];

const spelt = (choice: Choice) => (typeof choice === 'string' ? ([choice, choice] as const) : choice);

/** A value that is none of the choices is shown as it is, so that the field never misreports it. */
export function SelectField({ choices, ...field }: FieldProps & { readonly choices: readonly Choice[] }) {
  const [control, frame] = useField(field);
  const options = choices.map(spelt);
  if (!options.some(([value]) => value === field.value)) options.unshift([field.value, field.value]);
  return frame(
    <select {...control}>
      {options.map(([value, label]) => (
        <option key={value} value={value} selected={value === field.value}>
          {label}
        </option>
      ))}
    </select>,
  );
}

interface CheckProps {
  readonly checked: boolean;
  readonly onChecked: (checked: boolean) => void;
  readonly name?: string;
  readonly children: ComponentChildren;
}

export function CheckField({ checked, onChecked, name, children }: CheckProps) {
  return (
    <label class="wb-check">
      <input type="checkbox" name={name} checked={checked} onChange={(it) => onChecked(it.currentTarget.checked)} />
      {children}
    </label>
  );
}

/** A few choices, all in view. */
export function Segments({
  label,
  value,
  onValue,
  name,
  choices,
}: FieldProps & { readonly choices: readonly Choice[] }) {
  const generated = useId();
  return (
    <div class="wb-segments" role="radiogroup" aria-label={label}>
      {choices.map(spelt).map(([option, text]) => (
        <label key={option} data-checked={option === value}>
          <input
            type="radio"
            name={name ?? generated}
            value={option}
            checked={option === value}
            onChange={() => onValue(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
