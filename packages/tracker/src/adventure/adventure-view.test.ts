import { adventure, orThrow } from '@woundbook/engine';
import { expect, test } from 'vitest';
import { splicesOf, warningsOf } from './adventure-view.tsx';

const ROSTER = [
  ['Name', 'Encounter', 'Count', 'HD', 'HP', 'Con', 'AC', 'Attack', 'Max Vigor', 'Max Wounds', 'Morale', 'My notes'],
  ['Knight', '', '', '10d10+30', 90, 16, 20, 'sword +30 (1d2+6)', '', '', '', ''],
  ['', '', '', '', '', '', '', '', '', '', '', ''],
  ['Rat', 'Cellar', 8, '1d6+1', 4, 12, 14, 'bite -5 (1d2)', '', '', '', 'behind the casks'],
];

const cellar = (roster: readonly (readonly unknown[])[]) => {
  const [report] = orThrow(adventure({ roster: roster as string[][] }, { fights: 200 })).encounters;
  return report?.problem ? undefined : report;
};

test('a fix clears the slog, and keeps the GM’s own cells', () => {
  const before = cellar(ROSTER);
  const roster = splicesOf(ROSTER, before?.fix?.changes ?? []).reduce<readonly (readonly unknown[])[]>(
    (rows, splice) => rows.toSpliced(splice.at, splice.count, ...splice.rows),
    ROSTER,
  );

  expect([before?.verdicts, cellar(roster)?.verdicts]).toEqual([['slog'], ['similar']]);
  expect(roster[3]?.at(-1)).toBe('behind the casks');
});

test('a fix that would kill a foe who is already hurt warns of it', () => {
  const changes = [{ row: 4, name: 'Rat', set: { maxVigor: 1, maxWounds: 13 }, edits: [] }];
  const book = { rules: 'wv', rulings: [], roster: ROSTER, log: [['Target', 'Amount']] } as const;

  expect(warningsOf(book, changes)).toEqual([]);
  expect(warningsOf({ ...book, log: [...book.log, ['Rat 2', 14]] }, changes)).toEqual([
    'Rat 2 is already hurt. With this fix, it would be dead.',
  ]);
});

test('a fix that needs a missing column names it', () => {
  const changes = [{ row: 2, name: 'Rat', set: { morale: 'yields when wounded' }, edits: [] }];

  expect(() => splicesOf([['Name'], ['Rat']], changes)).toThrow('no Morale column');
});
