import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { badChoice, type Choices } from './reading.ts';
import { useFields } from './use-form.ts';

interface FieldProps {
  readonly name: string;
  readonly label: string;
  /** Columns of the grid that it takes; one if not given. */
  readonly span?: 2 | 'all' | undefined;
  readonly hint?: ComponentChildren;
}

export function Problem({ name, message }: { readonly name: string; readonly message?: string | undefined }) {
  const { problems } = useFields();
  const text = problems[name] ?? message;
  if (!text) return null;
  return (
    <p class="wb-error" id={`${name}-problem`}>
      {text}
    </p>
  );
}

/** What ties a control to its value, label and message. */
function useControl({ name, hint }: FieldProps) {
  const { form, problems, set } = useFields();
  const faulty = name in problems;
  return {
    id: `${name}-field`,
    name,
    value: form[name] ?? '',
    'aria-invalid': faulty,
    'aria-describedby': faulty ? `${name}-problem` : hint ? `${name}-hint` : undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set({ [name]: currentTarget.value }),
  };
}

/** The message is a row of its own in the grid, since it would not fit under a narrow field. */
function Field({ name, label, span, hint, children }: FieldProps & { readonly children: ComponentChildren }) {
  return (
    <>
      <div class="wb-field" data-span={span}>
        <label for={`${name}-field`}>{label}</label>
        {children}
        {hint && (
          <p class="calc-hint" id={`${name}-hint`}>
            {hint}
          </p>
        )}
      </div>
      <Problem name={name} />
    </>
  );
}

interface TextProps extends FieldProps {
  readonly placeholder?: string | undefined;
  /** Brings up a phone's number pad, which has no signs or letters. */
  readonly digits?: boolean | undefined;
  /** Makes it a box of this many lines. */
  readonly lines?: number;
}

const AS_TYPED = { autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off', spellcheck: false } as const;

export function Text({ placeholder, digits, lines, ...field }: TextProps) {
  const control = { ...useControl(field), ...AS_TYPED, placeholder };
  return (
    <Field {...field}>
      {lines ? (
        <textarea {...control} rows={lines} />
      ) : (
        <input {...control} type="text" inputMode={digits ? 'numeric' : 'text'} />
      )}
    </Field>
  );
}

export function Select({ choices, ...field }: FieldProps & { readonly choices: Choices }) {
  const control = useControl(field);
  const shown = Object.hasOwn(choices, control.value) ? choices : { [control.value]: control.value, ...choices };
  return (
    <Field {...field}>
      <select {...control}>
        {Object.entries(shown).map(([value, label]) => (
          <option key={value} value={value} selected={value === control.value}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A few choices, all in view. */
export function Tabs({ name, label, choices }: FieldProps & { readonly choices: Choices }) {
  const { form, set } = useFields();
  return (
    <div class="calc-choice">
      <div class="calc-tabs" role="radiogroup" aria-label={label}>
        {Object.entries(choices).map(([value, text]) => (
          <label key={value} data-checked={form[name] === value}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={form[name] === value}
              onChange={() => set({ [name]: value })}
            />
            {text}
          </label>
        ))}
      </div>
      <Problem name={name} message={badChoice(label, form[name] ?? '', choices)} />
    </div>
  );
}

export function Check({ name, label }: FieldProps) {
  const { form, set } = useFields();
  return (
    <>
      <label class="calc-check">
        <input
          type="checkbox"
          name={name}
          checked={form[name] === 'yes'}
          onChange={({ currentTarget }) => set({ [name]: currentTarget.checked ? 'yes' : '' })}
        />
        {label}
      </label>
      <Problem name={name} />
    </>
  );
}

export function Group({ title, children }: { readonly title: string; readonly children: ComponentChildren }) {
  return (
    <fieldset class="wb-panel calc-group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

interface FoldProps {
  readonly summary: ComponentChildren;
  /** The fields inside. A problem with one of them opens the fold. */
  readonly holds?: readonly string[];
  /** Until the reader opens or closes it. */
  readonly open?: boolean;
  readonly children: ComponentChildren;
}

/** Its contents are only built while it is open. */
export function Fold({ summary, holds = [], open: first = false, children }: FoldProps) {
  const { problems } = useFields();
  const [opened, setOpened] = useState<boolean>();
  const open = (opened ?? first) || holds.some((name) => name in problems);
  return (
    <details class="calc-fold" open={open} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="calc-stack">{children}</div>}
    </details>
  );
}
