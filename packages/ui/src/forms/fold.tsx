import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

export interface FoldProps {
  readonly title: string;
  /** What is inside, in a few words. */
  readonly gist?: string;
  /** Until the reader opens or closes it. */
  readonly open?: boolean;
  /** Opens it. It stays open once the fault is mended. */
  readonly faulty?: boolean;
  readonly children: ComponentChildren;
}

/** Its contents are only built while it is open. */
export function Fold({ title, gist, open: first = false, faulty = false, children }: FoldProps) {
  const [opened, setOpened] = useState<boolean>();
  const open = (opened ?? first) || faulty;
  return (
    <details class="wb-fold" open={open} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>
        {title} <small>{gist}</small>
      </summary>
      {open && <div class="wb-stack">{children}</div>}
    </details>
  );
}
