import type { RuleSetId } from '@woundbook/engine';
import { RULE_SETS } from '../rule-sets.ts';
import { ASIDE, TITLE } from './palette.ts';
import type { SheetPlan } from './plan.ts';

/** The first sheet of a file. */
export function startSheet(rules: RuleSetId, site: string): SheetPlan {
  const steps = [
    ['1. Install', `Add the Woundbook add-in to Excel, once: ${site}manual/installing/`],
    ['2. Open', 'Choose Home > Woundbook. Status may show #NAME? until the pane has been open for a moment.'],
    [
      '3. Log a hit',
      'In the pane, pick a creature, type the damage and press Enter. Or fill in Target and Amount in the last row of Log.',
    ],
    [
      '4. Read it',
      "Status shows everyone's pools and what is due. Log says what each row did, and why. Undo is deleting a row.",
    ],
    [
      '5. Your game',
      'To go on from the sample, choose Campaign > Close the night and leave everyone behind. Then type your party into Roster, or add them in the pane.',
    ],
    [
      'No add-in?',
      `If Status and the history show #NAME?, as in LibreOffice, read Snapshot: the latest Status as plain values. Or open this file in the tracker at ${site}tracker/`,
    ],
    ['Guide', `${site}manual/gm-guide/`],
  ];
  const last = 3 + steps.length;
  return {
    title: 'Start',
    columns: [{ width: 16 }, { width: 96 }],
    rows: [['Woundbook', ''], [RULE_SETS[rules].name, ''], ['', ''], ...steps],
    depth: last,
    heights: [
      [1, 1, 32],
      [4, last, 36],
    ],
    styles: [
      ['A1', { ...TITLE, size: 22 }],
      ['A2', { ...ASIDE, size: 13 }],
      [`A4:B${last}`, { wrap: true, middle: true }],
      [`A4:A${last}`, { bold: true, color: TITLE.color }],
    ],
  };
}
