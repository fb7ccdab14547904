import type { Condition } from '@woundbook/engine';
import type { Style } from './plan.ts';

export const HEADER: Style = { bold: true, color: 'FFFFFF', fill: '7A1F2B', middle: true };
export const TITLE: Style = { bold: true, size: 16, color: '7A1F2B' };
export const ASIDE: Style = { color: '5F5A57' };

/** Keeps `1/2` from becoming a date and `+14/+9` a formula as the GM types them. */
export const TEXT: Style = { numberFormat: '@' };
export const NUMBER: Style = { align: 'center' };

export type Gravity = 'dead' | 'down' | 'hurt' | 'tired';

/** How bad each condition looks, in the workbook and in the pane alike. */
export const GRAVITY: Readonly<Record<Condition, Gravity>> = {
  dead: 'dead',
  unconscious: 'down',
  dying: 'down',
  stable: 'down',
  disabled: 'hurt',
  wounded: 'hurt',
  bleeding: 'hurt',
  dazed: 'hurt',
  stunned: 'hurt',
  staggered: 'tired',
  fatigued: 'tired',
  exhausted: 'tired',
  diseased: 'tired',
};

/** The worst comes first. */
export const TINTS: Readonly<Record<Gravity, { color: string; fill: string }>> = {
  dead: { color: '55504D', fill: 'DEDAD7' },
  down: { color: '4B2A85', fill: 'E7DEF7' },
  hurt: { color: '9B1C1C', fill: 'FBDDDA' },
  tired: { color: '744700', fill: 'FDEFC8' },
};

/** One who is away fades, whatever else is wrong with it. */
export const AWAY = { color: '736E6A', fill: 'F4F3F2' };
