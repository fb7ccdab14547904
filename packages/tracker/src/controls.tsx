import type { HistoryLine } from '@woundbook/engine';
import { RuleLinks } from '@woundbook/ui';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { CampaignState } from './session/campaign.ts';
import type { Session } from './session/session.ts';

export interface ViewProps {
  readonly session: Session;
  readonly campaign: CampaignState;
}

interface ButtonProps extends Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  readonly onPress: () => unknown;
  /** It stays where the keyboard can find it, and does nothing. */
  readonly off?: boolean;
  /** The second click of a double click is passed over, since it may land on whatever has moved into its place. */
  readonly once?: boolean;
  /** The keys that press it while it is in view. */
  readonly keys?: string;
}

export function Button({ onPress, off, once, keys, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={off}
      aria-keyshortcuts={keys}
      onClick={({ detail }) => off || (once && detail > 1) || onPress()}
      {...rest}
    />
  );
}

/** For a button beside a field: after a click, Enter still logs the entry. */
export const keepFocus = (event: Event) => event.preventDefault();

export function Chip({ on, onToggle, children }: { on: boolean; onToggle: () => void; children: ComponentChildren }) {
  return (
    <Button class="chip" aria-pressed={on} onPress={onToggle} onMouseDown={keepFocus}>
      {children}
    </Button>
  );
}

export function toggled(items: readonly string[], item: string): string[] {
  return items.includes(item) ? items.filter((it) => it !== item) : [...items, item];
}

export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }) {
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

/** It is open for as long as it is drawn. A click outside closes it, unless that would lose what is in a form. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('.dialog-body :is(input, select, button)')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && !dialog.current?.querySelector('form') && onClose()}
    >
      <div class="row dialog-head">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button class="quiet" aria-label="Close" onPress={onClose}>
          ×
        </Button>
      </div>
      <div class="stack dialog-body">{children}</div>
    </dialog>
  );
}

export function OutLink({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function Remarks({ kind, texts }: { kind: 'problem' | 'aside'; texts: readonly (string | undefined)[] }) {
  return <>{[...new Set(texts)].map((text) => text && <p class={kind}>{text}</p>)}</>;
}

/** The rules behind some lines, each linked to its page. */
export function Citations({ session, lines }: { session: Session; lines: readonly Pick<HistoryLine, 'rules'>[] }) {
  return <RuleLinks rules={lines.flatMap((line) => line.rules)} site={session.site} newTab />;
}
