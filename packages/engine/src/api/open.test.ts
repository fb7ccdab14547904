import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { campaign, entry, SEEDED } from '../../test/arbitraries.ts';
import { ok, refusal, wv } from '../../test/play.ts';
import { explain, openCampaign, track, type LogEntry } from '../index.ts';

describe.each(['wv', 'war', 'hp'] as const)('an open campaign under %s', (rules) => {
  const step = fc.oneof(
    fc.record({ append: fc.array(entry(rules), { maxLength: 3 }) }),
    fc.record({ preview: fc.array(entry(rules), { maxLength: 3 }) }),
    fc.record({ takeBack: fc.nat(100) }),
    fc.record({ history: fc.tuple(fc.nat(60), fc.nat(30)) }),
  );

  // Repeating the log makes it long enough to have checkpoints.
  test.each([
    [1, SEEDED.numRuns],
    [30, SEEDED.numRuns / 10],
  ])('always equals a full replay, with its log %i times over', (times, numRuns) =>
    fc.assert(
      fc.property(campaign(rules), fc.array(step, { maxLength: 12, size: 'max' }), (played, steps) => {
        let log: LogEntry[] = Array.from({ length: times }, () => played.log).flat();
        const open = ok(openCampaign({ ...played, log }));
        const replayed = (rows: LogEntry[]) => ok(explain({ ...played, log: rows }));
        for (const next of steps) {
          if ('takeBack' in next) {
            const count = Math.floor((log.length * next.takeBack ** 2) / 100 ** 2);
            expect(ok(open.takeBack(count))).toHaveLength(count);
            log = log.slice(0, log.length - count);
          } else if ('history' in next) {
            const [from, count] = [next.history[0] * times, next.history[1]];
            const lines = replayed(log).lines.filter(({ row }) => row >= from && row <= from + count);
            expect(ok(open.history(from, from + count))).toEqual(lines);
          } else {
            const added = 'append' in next ? next.append : next.preview;
            const whole = replayed([...log, ...added]);
            const lines = whole.lines.slice(log.length);
            const error = lines.find((line) => line.error)?.error;
            const value = 'append' in next ? lines : { ...whole, lines };
            const result = 'append' in next ? open.append(added) : open.preview(added);
            expect(result).toEqual(error ? { ok: false, error } : { ok: true, value });
            if ('append' in next && !error) log = [...log, ...added];
          }
          expect(open.standing()).toEqual(ok(track({ ...played, log })));
          expect(open.nextRow).toBe(log.length + 1);
        }
      }),
      { ...SEEDED, numRuns },
    ),
  );
});

test("rows are added under a sheet's own columns, even those that it lacks", () => {
  const log = [['The marsh'], ['Amount', 'Target', 'Notes'], [5, 'Ash', 'a bite'], [], [4, 'Ash'], [], []];
  const open = ok(openCampaign({ ...wv.campaign({}, []), log }));

  expect(ok(open.append([{ target: 'Ash', event: 'heal', amount: 2 }]))).toMatchObject([{ row: 6 }]);
  expect(ok(open.status('ash')).vigor).toBe(23);
  expect(ok(open.takeBack(2))).toEqual([
    { target: 'Ash', amount: 4 },
    { target: 'Ash', event: 'heal', amount: 2 },
  ]);
  expect([open.nextRow, log.length]).toEqual([4, 7]);
  expect(refusal(open.takeBack(2)).field).toBe('count');
});

test('a status is the same object until its creature changes', () => {
  const open = ok(openCampaign(wv.campaign({}, [], {}, [{ name: 'Bo', maxVigor: 9, con: 9 }])));
  const before = open.standing().creatures;
  ok(open.append([{ target: 'Bo', amount: 1 }]));

  expect(open.standing().creatures.map((status, at) => status === before[at])).toEqual([true, false]);
  expect(refusal(open.status('Ahs')).problem).toMatchObject({ code: 'unknown-name', suggestion: 'Ash' });
});

test('a creature without pools is refused by name, with the problem of its row', () => {
  const open = ok(openCampaign({ roster: [{ name: 'Ash', hitDice: 'lots', con: 14 }] }));
  expect(refusal(open.status('Ash')).problem).toMatchObject({ table: 'roster', row: 1, column: 'hitDice' });
});

describe('a horde whose names overflow an ordinary cell', () => {
  const mage = { name: 'Mage', maxVigor: 20, con: 10, actions: 'fireball (7d6 fire, Reflex DC 17 half)' };
  const horde = (count: number) => {
    const goblins = { name: 'Goblin', side: 'Horde', count, maxVigor: 30, con: 10, ref: 2 };
    return ok(openCampaign({ roster: [mage, goblins] }));
  };
  const together = { seed: 1, totals: { Mage: -5 }, groups: ['Horde'] };

  test('rolls initiative and takes its turn together, in this log and the next', () => {
    const open = horde(400);
    ok(open.append(ok(open.rollInitiative(together))));
    ok(open.append(ok(open.nextTurn())));
    const { fight } = open.standing();
    expect(fight?.current).toHaveLength(400);
    const next = horde(400);
    ok(next.append(ok(open.carryForward())));
    expect(next.standing().fight).toEqual(fight);
  });

  test('is refused as a group once no cell could hold it', () => {
    expect(refusal(horde(3000).rollInitiative(together)).problem.code).toBe('too-large');
  });

  test('is all burnt by one fireball', () => {
    const rolls = [20, ...Array<'failed'>(400).fill('failed')];
    const done = ok(horde(400).useAction({ user: 'Mage', action: 'fireball', targets: 'Horde', rolls }));
    expect(done.done && done.creatures.slice(1).map(({ vigor }) => vigor)).toEqual(Array(400).fill(10));
  });
});
