import type { CreatureStatus, HistoryLine, InputError, Problem } from '@woundbook/engine';
import { capitalized } from '@woundbook/ui';
import { has } from './creatures.ts';

/** What a form calls the log's columns, where that is not their header. */
export type Labels = Readonly<Partial<Record<string, string>>>;

/** By the word that the log would have the GM add to a row's Details. */
const ADVICE: Readonly<Record<string, string>> = {
  unmultiplied: 'It is immune to critical hits. Type the plain damage, and pick "unmultiplied" under Details.',
  crit: 'This hit is a critical. Type the multiplied damage and choose its Critical, or pick "unmultiplied" under Details.',
  'riders logged': 'This attack does more than damage. Use Attack to be asked for the rest.',
};

const HIDING = ['dead', 'unconscious', 'stunned'];

/** A history line leaves out the name of its only target, which the log has beside it. */
export function told({ targets: [only, another], text }: HistoryLine): string {
  return only && !another && !text.includes(only.name) ? `${only.name}: ${text}` : text;
}

export function toldTogether(lines: readonly HistoryLine[]): string {
  return lines.map(told).join(' ');
}

export function someNames(names: readonly string[], most = 4): string {
  return names.length > most
    ? `${names.slice(0, most - 1).join(', ')} and ${names.length - most + 1} more`
    : names.join(', ');
}

/** `Ran out: haste on Ash, Bryn.`, or `''`. What death or a worse condition hides has not run out. */
export function ranOut(before: readonly CreatureStatus[], after: readonly CreatureStatus[]): string {
  const bearers = new Map<string, string[]>();
  before.forEach((was, at) => {
    const now = after[at];
    if (!now?.present || now === was || now.conditions.some(({ name }) => !has(was, name) && HIDING.includes(name)))
      return;
    for (const { name, rounds } of was.conditions)
      if (rounds !== undefined && !has(now, name)) bearers.set(name, [...(bearers.get(name) ?? []), was.name]);
  });
  const ended = [...bearers].map(([name, names]) => `${name} on ${someNames(names)}`);
  return ended.length > 0 ? `Ran out: ${ended.join('; ')}.` : '';
}

/** A number that was typed here is no date of Excel's making. */
export const asTyped = (message: string) => message.replace(/, which looks like a date \([^)]*\)/, '');

/** Why a form's entry is refused, naming the field as the form does. */
export function refusalInForm(
  { field, received, expected, message, problem }: InputError,
  labels: Labels = {},
): string {
  if (problem.column === 'details' && received === '') return `Pick ${expected}.`;
  const [, hindrance] = /^Event is "rest", but (.*); expected .*first aid/.exec(message) ?? [];
  if (hindrance) return `${hindrance}, and needs first aid before this.`;
  const label = labels[problem.column ?? field];
  return asTyped(label && message.startsWith(field) ? label + message.slice(field.length) : message);
}

/** A remark on an entry that is still in its form, or `undefined` if one of the form's own fields asks the same. */
export function remarkInForm({ code, column, suggestion, message }: Problem): string | undefined {
  if (code === 'roll-needed' && column === 'roll') return undefined;
  if (column === 'details' && suggestion && suggestion in ADVICE) return ADVICE[suggestion];
  if (code === 'missing' && column === 'dice')
    return "Wounds go by the hit's dice. Press Enter, and type them under Dice.";
  return message;
}

export const asksToAct = ({ column, suggestion }: Problem) => column === 'event' && suggestion === 'act';

export const asksToCheck = ({ column, suggestion }: Problem) => column === 'event' && suggestion === 'ongoing';

/** A remark beside a creature. */
export function remarkOnCard(remark: Problem): string {
  const { code, table, row, column, message } = remark;
  if (asksToAct(remark)) return 'Acting costs it a point each turn.';
  if (asksToCheck(remark)) return capitalized(message.replace('Log "ongoing" for ', ''));
  if (table === 'roster') return `${message} Change it under Creatures.`;
  if (table !== 'log') return message;
  if (code === 'roll-needed' && column === 'roll') return `Row ${row} of the log is waiting for its roll.`;
  return `Row ${row} of the log: ${message}`;
}
