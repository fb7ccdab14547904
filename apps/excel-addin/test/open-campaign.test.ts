import { preview, review, track, type Campaign, type LogEntry, type RuleSetId } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { describe, expect, test } from 'vitest';
import { foresee, narrowedTo, type OpenCampaign } from '../src/pane/open-campaign.ts';

const roster = [
  ['Count', 'Name', 'Side', 'Hit Dice', 'Con', 'Attack'],
  ['', 'Ash', 'Party', '8d8', 12, 'axe +5 (2d6)'],
  ['', 'Ash the Elder', 'Party', '8d8', 14, ''],
  [2, ' Hound ', 'Foes', '8d8', 10, ''],
  ['', 'Hound 10', 'Foes', '8d8', 16, ''],
  ['', 'Old  Tam', 'Party', '8d8', 12, ''],
  ['', 'Old', 'Party', '8d8', 18, ''],
  ['', 7, 'Foes', '8d8', 12, ''],
];

function afterAFight(rules: RuleSetId): OpenCampaign {
  const hurt = ['Ash', 'Hound 2', 'Old Tam', '7'].map((name) => [
    name,
    '',
    rules === 'wv' ? 46 : 9,
    '1d6',
    'crit x2',
    '',
  ]);
  const log = [['Target', 'Event', 'Amount', 'Dice', 'Details', 'Source'], ...hurt];
  const book = { rules, rulings: [], roster, log };
  return { ...valueOf(review(book)), book, turns: null };
}

function told(campaign: Campaign, entries: readonly LogEntry[]) {
  const result = preview(campaign, entries);
  return result.ok ? result.value.lines.map(({ text }) => text) : result.error.message;
}

describe.each<RuleSetId>(['wv', 'war'])('under %s', (rules) => {
  const campaign = afterAFight(rules);

  test('an action costs a creature the same alone as in company', () => {
    const actions = campaign.creatures.map(({ name }) => [{ target: name, event: 'act' }]);
    const inCompany = actions.map((action) => told(campaign.book, action));

    expect(actions.map((action) => told(narrowedTo(campaign, action), action))).toEqual(inCompany);
    expect(inCompany[3]).not.toEqual(inCompany[2]);
  });

  test('one of several hounds needs only their row of the roster', () => {
    expect(narrowedTo(campaign, [{ target: 'Hound 2' }]).roster).toEqual([roster[0], roster[3]]);
  });

  test.each<LogEntry>([
    { target: 'Hound 1', amount: 3 },
    { target: 'Hound 10', amount: 3, source: 'Ash' },
    { target: 'Ash the Elder', event: 'temp', amount: 5, source: 'aid' },
    { target: 'Old Tam', event: 'heal', amount: 4 },
    { target: 'Ash, Hound 1', amount: 2 },
    { target: 'Foes', amount: 1 },
    { event: 'rounds', amount: 1 },
  ])('what is foreseen of %j is what the whole log gives', (entry) => {
    const next = foresee(campaign, [entry], campaign.book.log.length - 1)!;
    const { creatures } = valueOf(track(next.book));

    expect(next.creatures).toEqual(creatures);
    expect(valueOf(track(next.shortened)).creatures).toEqual(creatures);
  });
});
