import type { HistoryLine, InputError, Problem } from '@woundbook/engine';

/** What a form calls the log's columns, where that is not their header. */
export type Labels = Readonly<Partial<Record<string, string>>>;

/** A history line leaves out the name of its only target, which the log has beside it. */
export function told({ targets: [only, another], text }: HistoryLine): string {
  return only && !another && !text.includes(only.name) ? `${only.name}: ${text}` : text;
}

export function toldTogether(lines: readonly HistoryLine[]): string {
  return lines.map(told).join(' ');
}

export function someNames(names: readonly string[]): string {
  return names.length > 4 ? `${names.slice(0, 3).join(', ')} and ${names.length - 3} more` : names.join(', ');
}

/** Why a form's entry is refused, naming the field as the form does. */
export function refusalInForm({ field, message, problem }: InputError, labels: Labels = {}): string {
  const label = labels[problem.column ?? ''];
  return label && message.startsWith(field) ? label + message.slice(field.length) : message;
}

/** A remark on an entry that is still in its form, or `undefined` if one of the form's own fields asks the same. */
export function remarkInForm({ code, column, message }: Problem): string | undefined {
  if (code === 'roll-needed') return undefined;
  if (code === 'missing' && column === 'dice') return "Wounds go by the hit's dice. Fill in Dice, or the Attacker.";
  return message;
}

/** A remark beside a creature, or `undefined` if the turn's own prompt stands for it. */
export function remarkOnCard({ code, table, row, column, suggestion, message }: Problem): string | undefined {
  if (column === 'event' && suggestion === 'act') return undefined;
  if (table === 'roster') return `${message} Change it under Creatures.`;
  if (table !== 'log') return message;
  if (code === 'roll-needed') return `Row ${row} of the log is waiting for its roll.`;
  return `Row ${row} of the log: ${message}`;
}
