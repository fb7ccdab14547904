import type { Cell, RuleSetId, Switch } from '@woundbook/engine';

/** How format 1 played, before there was a switch for it. */
export const FORMAT_1_RULING = ['regeneration-and-death', 'dies'] as const;

export function isInForce({ ruleSet }: Pick<Switch, 'ruleSet'>, rules: RuleSetId): boolean {
  return ruleSet === rules || ruleSet === 'common';
}

/** A switch or its value, whatever its case, spaces and dashes. */
export function switchKey(cell: Cell): string {
  return typeof cell === 'string' ? cell.toLowerCase().replaceAll(/[^a-z\d]/g, '') : '';
}
