import { CheckField, FieldProblem, Segments, SelectField, TextField } from '@woundbook/ui';
import type { FieldProps, TextFieldProps } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { badChoice, type Choices } from './reading.ts';
import { useFields } from './use-form.ts';

/** A shared field whose value and problem are the form's, under `name`. */
type Named<Props> = Omit<Props, 'value' | 'onValue' | 'problem'> & { readonly name: string };

type ChoiceProps = Named<FieldProps> & { readonly choices: Choices };

function useField(name: string) {
  const { form, problems, set } = useFields();
  return { value: form[name] ?? '', problem: problems[name], onValue: (value: string) => set({ [name]: value }) };
}

export function Problem({ name }: { readonly name: string }) {
  return <FieldProblem id={`${name}-problem`} text={useField(name).problem} />;
}

export function Text(props: Named<TextFieldProps>) {
  return <TextField {...props} {...useField(props.name)} />;
}

export function Select(props: ChoiceProps) {
  return <SelectField {...props} {...useField(props.name)} choices={Object.entries(props.choices)} />;
}

export function Tabs({ name, label, choices }: ChoiceProps) {
  const field = useField(name);
  return (
    <div class="calc-choice">
      <Segments {...field} name={name} label={label} choices={Object.entries(choices)} />
      <FieldProblem id={`${name}-problem`} text={field.problem ?? badChoice(label, field.value, choices)} />
    </div>
  );
}

export function Check({ name, label }: Named<FieldProps>) {
  const { value, onValue } = useField(name);
  return (
    <>
      <CheckField name={name} checked={value === 'yes'} onChecked={(checked) => onValue(checked ? 'yes' : '')}>
        {label}
      </CheckField>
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
