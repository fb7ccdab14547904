import type { Cell, RuleSetId, Switch } from '@woundbook/engine';
import { LATER_SWITCHES } from '@woundbook/engine/sheet';

export function isInForce({ ruleSet }: Pick<Switch, 'ruleSet'>, rules: RuleSetId): boolean {
  return ruleSet === rules || ruleSet === 'common';
}

/** A switch or its value, whatever its case, spaces and dashes. */
export function switchKey(cell: Cell): string {
  return typeof cell === 'string' ? cell.toLowerCase().replaceAll(/[^a-z\d]/g, '') : '';
}

/** When a switch came, and how play went before it, unless every format has had it. */
export function laterSwitch(name: Cell) {
  return Object.entries(LATER_SWITCHES).find(([it]) => switchKey(it) === switchKey(name))?.[1];
}
