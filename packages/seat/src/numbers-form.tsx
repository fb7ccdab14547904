import { Form, typed } from '@woundbook/tracker/players';
import { capitalized, signed, TextField } from '@woundbook/ui';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

export interface Wanted {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** What a blank means. It is rolled by the GM's tracker unless this says otherwise. */
  readonly blank?: string;
  readonly required?: boolean;
}

export type Totals = Record<string, number>;

interface Props {
  /** It is given what has been typed so far, since one die may call for another. */
  readonly wanted: (totals: Totals) => readonly Wanted[];
  readonly verb?: string;
  readonly off: boolean;
  readonly onSend: (totals: Totals) => void;
  readonly children?: ComponentChildren;
}

/** Fields for some whole numbers, and the button that sends them. */
export function NumbersForm({ wanted, verb = 'Send', off, onSend, children }: Props) {
  const [texts, setTexts] = useState<Record<string, string>>({});
  const [tried, setTried] = useState(false);
  const numbersIn = (labels: readonly string[]): Totals =>
    Object.fromEntries(
      labels.flatMap((label) => {
        const total = typed(texts[label] ?? '');
        return typeof total === 'number' ? [[label, total]] : [];
      }),
    );
  const fields = wanted(numbersIn(Object.keys(texts)));
  const totals = numbersIn(fields.map(({ label }) => label));

  function problemWith({ label, min, max, required }: Wanted): string | undefined {
    const total = totals[label];
    const fits = total === undefined ? !required && !texts[label]?.trim() : total >= min && total <= max;
    return fits ? undefined : `Type a whole number from ${min} to ${max}.`;
  }

  function send() {
    const isSound = !fields.some(problemWith);
    setTried(!isSound);
    if (off || !isSound) return;
    setTexts({});
    onSend(totals);
  }

  return (
    <Form onSubmit={send}>
      <div class="wb-fields">
        {fields.map((field) => (
          <TextField
            key={field.label}
            label={capitalized(field.label)}
            placeholder={field.blank ?? (field.required ? '' : 'Blank rolls it')}
            digits={field.min >= 0}
            value={texts[field.label] ?? ''}
            problem={tried ? problemWith(field) : undefined}
            onValue={(text) => setTexts((now) => ({ ...now, [field.label]: text }))}
          />
        ))}
      </div>
      {children}
      <button class="primary" aria-disabled={off}>
        {verb}
      </button>
    </Form>
  );
}

export function InitiativeForm({ init, off, onSend }: { init: number; off: boolean; onSend: (total: number) => void }) {
  const label = 'Initiative total';
  const wanted = [{ label, min: -99, max: 200, required: true, blank: `d20${signed(init)}` }];
  return <NumbersForm wanted={() => wanted} off={off} onSend={(totals) => onSend(totals[label]!)} />;
}
