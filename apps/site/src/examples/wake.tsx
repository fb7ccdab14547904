import type { RuleId } from '@woundbook/engine';
import { hydrate } from 'preact';
import { LiveExample } from './LiveExample.tsx';

const awake = new WeakSet<HTMLElement>();

export function wake(example: HTMLElement): void {
  if (awake.has(example)) return;
  awake.add(example);
  hydrate(<LiveExample id={example.dataset.example as RuleId} />, example);
}
