import { useState } from 'preact/hooks';
import { addressed, typed } from '../rolling.ts';
import type { Session } from '../session/session.ts';
import { someNames } from '../wording.ts';

interface Props {
  readonly session: Session;
  readonly names: readonly string[];
  readonly total: number | undefined;
}

/** What is typed replaces the whole number, and stays on show until it is stored. */
export function InitiativeField({ session, names, total }: Props) {
  const [draft, setDraft] = useState<string>();
  const label = `Initiative of ${someNames(names)}`;

  async function commit(text: string) {
    const amount = typed(text);
    if (amount !== '' && amount !== total)
      await session.log(addressed({ event: 'initiative', amount }, names), `${label}: ${text}`);
    setDraft((now) => (now === text ? undefined : now));
  }

  return (
    <input
      class="initiative"
      inputMode="numeric"
      autocomplete="off"
      aria-label={label}
      value={draft ?? total ?? ''}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onClick={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => void commit(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
