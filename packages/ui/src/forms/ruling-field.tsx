import type { Switch } from '@woundbook/engine';
import type { ComponentChildren } from 'preact';
import { capitalized } from '../numbers.ts';
import { SelectField, type FieldProps } from './fields.tsx';

export const rulingLabel = ({ name }: Switch) => capitalized(name.replaceAll('-', ' '));

interface Props extends Omit<FieldProps, 'label' | 'hint'> {
  readonly ruling: Switch;
  /** The link to its rule. */
  readonly children: ComponentChildren;
}

export function RulingField({ ruling, children, ...field }: Props) {
  return (
    <SelectField
      {...field}
      label={rulingLabel(ruling)}
      choices={ruling.values.map((value, at) => [value, at === 0 ? `${value} (default)` : value])}
      hint={[`${ruling.reason} `, children]}
    />
  );
}
