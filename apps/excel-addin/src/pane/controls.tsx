import { listRules, type HistoryLine } from '@woundbook/engine';
import { rulePage } from '@woundbook/workbook';
import type { ComponentChildren, Ref } from 'preact';
import type { OpenCampaign } from './open-campaign.ts';
import type { Session } from './session.ts';
import { SITE } from './settings.ts';

export interface ViewProps {
  readonly session: Session;
  readonly campaign: OpenCampaign;
}

interface FieldProps {
  readonly label: string;
  readonly value: string;
  readonly onValue: (value: string) => void;
}

export function TextField(props: FieldProps & { placeholder?: string; inputRef?: Ref<HTMLInputElement> }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        ref={props.inputRef}
        value={props.value}
        placeholder={props.placeholder}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => props.onValue(event.currentTarget.value)}
      />
    </label>
  );
}

export type Choice = string | readonly [value: string, label: string];

function spell(choice: Choice): readonly [string, string] {
  return typeof choice === 'string' ? [choice, choice] : choice;
}

export function SelectField({ label, value, onValue, choices }: FieldProps & { choices: readonly Choice[] }) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onValue(event.currentTarget.value)}>
        {choices.map(spell).map(([option, text]) => (
          <option value={option}>{text}</option>
        ))}
      </select>
    </label>
  );
}

/** Buttons of which one is pressed. */
export function Segments({ label, value, onValue, choices }: FieldProps & { choices: readonly Choice[] }) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map(spell).map(([option, text]) => (
        <button type="button" aria-pressed={option === value} onClick={() => onValue(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function Chip({ on, onToggle, children }: { on: boolean; onToggle: () => void; children: ComponentChildren }) {
  return (
    <button type="button" class="chip" aria-pressed={on} onClick={onToggle}>
      {children}
    </button>
  );
}

export function toggled(items: readonly string[], item: string): string[] {
  return items.includes(item) ? items.filter((it) => it !== item) : [...items, item];
}

export function Form({ onSubmit, children }: { onSubmit: () => Promise<unknown> | void; children: ComponentChildren }) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void onSubmit();
      }}
    >
      {children}
    </form>
  );
}

export function OutLink({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function Remarks({ kind, texts }: { kind: 'problem' | 'aside'; texts: readonly string[] }) {
  return (
    <>
      {texts.map((text) => (
        <p class={kind}>{text}</p>
      ))}
    </>
  );
}

const RULES = new Map(listRules().map((rule) => [rule.id, rule]));

/** The rules behind some lines, each linked to its page. */
export function Citations({ lines }: { lines: readonly HistoryLine[] }) {
  const rules = [...new Set(lines.flatMap((line) => line.rules))].flatMap((id) => RULES.get(id) ?? []);
  if (rules.length === 0) return null;
  return (
    <p class="citations">
      {rules.map((rule) => (
        <OutLink href={rulePage(SITE, rule)}>{rule.title}</OutLink>
      ))}
    </p>
  );
}

/** A history line leaves out the name of its only target, which the log has beside it. */
export function told({ targets: [only, another], text }: HistoryLine): string {
  return only && !another && !text.includes(`${only.name}: `) ? `${only.name}: ${text}` : text;
}
