import type { Column } from '@woundbook/engine/sheet';
import { CheckField, FieldProblem, Fold as SharedFold, Segments, SelectField, TextField } from '@woundbook/ui';
import type { FieldProps, FoldProps, RowCell, TextFieldProps } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { badChoice, type Choices } from './reading.ts';
import { useFields, type Fields } from './use-form.ts';

/** A shared field whose value and problem are the form's, under `name`. */
type Named<Props> = Omit<Props, 'value' | 'onValue' | 'problem'> & { readonly name: string };

type ChoiceProps = Named<FieldProps> & { readonly choices: Choices };

export function bound({ form, problems, set }: Fields, name: string) {
  return { name, value: form[name] ?? '', problem: problems[name], onValue: (value: string) => set({ [name]: value }) };
}

const useField = (name: string) => bound(useFields(), name);

/** The fields under `prefix`, as the cells of a row. */
export function useCells<Key extends string>(
  prefix: string,
  keys: readonly Key[],
  columns: Record<Key, Column>,
): RowCell[] {
  const fields = useFields();
  return keys.map((key) => {
    const column = columns[key];
    return { key, column, field: { ...bound(fields, `${prefix}.${key}`), label: column.headers[0] } };
  });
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
    <div>
      <Segments {...field} label={label} choices={Object.entries(choices)} />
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

/** `holds` names the fields inside, a problem with one of which opens it. */
export function Fold({ holds = [], ...fold }: FoldProps & { readonly holds?: readonly string[] }) {
  const { problems } = useFields();
  return <SharedFold {...fold} faulty={holds.some((name) => name in problems)} />;
}
