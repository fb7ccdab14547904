import type { HistoryLine, Step } from '@woundbook/engine';
import { capitalized } from '@woundbook/ui';
import { RuleLinks } from '../../components/RuleLinks.tsx';

export type Told = Pick<Step, 'rule' | 'text'>;

export function Steps({ steps }: { readonly steps: readonly Told[] }) {
  return (
    <ol class="calc-steps">
      {steps.map(({ rule, text }, at) => (
        <li key={at}>
          <span>{capitalized(text)}</span> <RuleLinks rules={[rule]} />
        </li>
      ))}
    </ol>
  );
}

/** A log row's sentence, then the rules behind it and what it still asks for. */
export function Line({ line }: { readonly line: Pick<HistoryLine, 'text' | 'rules' | 'reminders'> }) {
  return (
    <span class="calc-line">
      {[line.text, ...line.reminders].join(' ')} <RuleLinks rules={line.rules} />
    </span>
  );
}

export function Notes({ notes }: { readonly notes: readonly string[] }) {
  if (notes.length === 0) return null;
  return (
    <ul class="calc-notes">
      {notes.map((note, at) => (
        <li key={at}>{note}</li>
      ))}
    </ul>
  );
}
