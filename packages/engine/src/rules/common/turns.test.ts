import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../../test/play.ts';
import { openCampaign, type CampaignInput, type LogEntry, type Result } from '../../index.ts';

/** Each has 30 vigor and 20 wounds, so 40 damage wounds and 50 kills. */
const someone = (name: string, init: number) => ({ name, init, hp: 30, maxVigor: 30, con: 10 });
const ROSTER = [someone('Ash', 1), someone('Bree', 3), someone('Cole', 1), someone('Dara', 0)];

const initiative = (target: string, amount?: number, details?: string) => ({
  target,
  event: 'initiative',
  amount,
  details,
});
const turn = (target: string) => ({ target, event: 'turn' });
const act = (details = 'standard') => ({ target: 'Ash', event: 'act', roll: 20, details });
const ROUND = { event: 'rounds', amount: 1 };
const IN_ORDER = [initiative('Ash', 18), initiative('Bree', 12), initiative('Cole', 12), initiative('Dara', 5)];

function table(log: LogEntry<string>[], more: Partial<CampaignInput> = {}) {
  const open = ok(openCampaign({ roster: ROSTER, log, ...more }));
  const fight = () => open.standing().fight;
  const add = (rows: Result<LogEntry[]>) => ok(open.append(ok(rows)));
  return {
    open,
    fight,
    add,
    order: () =>
      fight()
        ?.order.map(({ names }) => names.join('+'))
        .join(' '),
    /** Takes so many turns, and gives the round and name of each. */
    turns: (count: number) =>
      Array.from({ length: count }, () => {
        add(open.nextTurn());
        return `${fight()?.round}${fight()?.current.join('+')}`;
      }).join(' '),
    wounds: () => ok(open.status('Ash')).wounds,
  };
}

describe('initiative', () => {
  test('[common.initiative] the highest goes first, and a tie to the better modifier', () => {
    const log = [initiative('Ash', 0), initiative('Dara', -2), initiative('Cole', 7), initiative('Bree', 7)];
    expect(table(log).order()).toBe('Bree Cole Ash Dara');
  });

  test('[common.initiative/ties] [common.initiative/late] then to the earlier row, and those without one are last', () => {
    expect(table([initiative('Cole', 9), initiative('Ash', 9)]).turns(5)).toBe('1Cole 1Ash 1Bree 1Dara 2Cole');
  });

  test('[common.initiative/groups] a group acts together, until one of it gets a row of its own', () => {
    const log = [initiative('Ash', 9), initiative('Bree, Cole, Dara', 9)];
    expect(table(log).turns(2)).toBe('1Bree+Cole+Dara 1Ash');
    expect(table([...log, initiative('Cole', 3)]).order()).toBe('Bree+Dara Ash Cole');
  });

  test('a blank total is asked for', () => {
    expect(refusal(table([]).open.append([initiative('Ash')])).problem).toMatchObject({
      code: 'missing',
      column: 'amount',
    });
  });

  test('rolling takes typed totals and groups, and later only those who have none', () => {
    const { open, add, fight } = table([{ target: 'Dara', event: 'leave' }]);
    add(open.rollInitiative({ seed: 1, totals: { Ash: 40 }, groups: ['Bree, Cole'] }));
    expect(fight()?.order).toMatchObject([{ names: ['Ash'], initiative: 40 }, { names: ['Bree', 'Cole'] }]);
    ok(open.append([{ target: 'Dara', event: 'join' }]));
    expect(ok(open.rollInitiative({ seed: 1 }))).toMatchObject([{ target: 'Dara' }]);
  });

  test('a complete tie is left to a coin', () => {
    const { open } = table([], { roster: [someone('Ash', 1), someone('Cole', 1)] });
    const first = (seed: number) => ok(open.rollInitiative({ seed, totals: { Ash: 9, Cole: 9 } }))[0]?.target;
    const ashFirst = Array.from({ length: 200 }, (_, seed) => first(seed)).filter((name) => name === 'Ash');
    expect(Math.abs(ashFirst.length - 100)).toBeLessThan(25);
  });
});

describe('turns', () => {
  test('[common.turns] the round ends after the last turn', () => {
    const { open, turns, fight } = table(IN_ORDER);
    expect(fight()).toMatchObject({ round: 1, current: [], next: ['Ash'] });
    expect(turns(4)).toBe('1Ash 1Bree 1Cole 1Dara');
    expect(ok(open.nextTurn())).toEqual([ROUND, turn('Ash')]);
  });

  test('[common.turns/skipped] the dead and the away are skipped, and the first dying on its turn gives the second', () => {
    const log = [...IN_ORDER, turn('Ash'), { target: 'Ash', amount: 50 }, { target: 'Cole', event: 'leave' }];
    expect(table(log).turns(3)).toBe('1Bree 1Dara 2Bree');
  });

  test('one who bleeds to death as the round ends does not open the next', () => {
    const log = [...IN_ORDER, { target: 'Ash', event: 'bleed', amount: 50 }, turn('Dara')];
    expect(table(log).turns(1)).toBe('2Bree');
  });

  test('[common.delay] a delay can come between two that tie, and lasts', () => {
    const { open, add, fight, turns } = table([...IN_ORDER, turn('Ash')]);
    add(open.delay('Ash', 'Bree'));
    expect(fight()?.current).toEqual(['Bree']);
    expect(turns(5)).toBe('1Ash 1Cole 1Dara 2Bree 2Ash');
  });

  test('a lower total typed in its own turn is a delay, unless it keeps its place', () => {
    expect(table([...IN_ORDER, turn('Ash'), initiative('Ash', 10)]).turns(4)).toBe('1Bree 1Cole 1Ash 1Dara');
    expect(table([...IN_ORDER, turn('Ash'), initiative('Ash', 17)]).turns(1)).toBe('1Bree');
  });

  describe('[common.turns/one-each] everyone has one turn a round', () => {
    const BREES_TURN = [...IN_ORDER, turn('Ash'), turn('Bree')];

    test.each([
      ['one who has acted is lowered', [initiative('Ash', 1)], '1Cole 1Dara 2Bree'],
      ['one who has yet to act is raised', [initiative('Dara', 30)], '1Dara 1Cole 2Dara 2Ash'],
      ['two are raised', [initiative('Cole', 25), initiative('Dara', 30)], '1Dara 1Cole 2Dara'],
      ['the one who is acting is raised', [initiative('Bree', 30)], '1Cole 1Dara 2Bree'],
      ['they act together in a place that has gone by', [initiative('Ash, Dara', 18)], '1Dara 1Cole 2Ash+Dara'],
      ['they act together in a place still to come', [initiative('Ash, Dara', 5)], '1Cole 1Dara 2Bree 2Cole 2Ash+Dara'],
      ['one joins the turn that is on', [initiative('Bree, Dara', 12)], '1Dara 1Cole 2Ash 2Bree+Dara'],
    ])('when %s', (_, rows, expected) => {
      const log = [...BREES_TURN, ...rows];
      const count = expected.split(' ').length;
      expect(table(log).turns(count)).toBe(expected);
      expect(table(ok(table(log).open.carryForward())).turns(count)).toBe(expected);
    });

    test('when one who acted without an initiative is given one', () => {
      const log = [initiative('Ash', 10), turn('Ash'), turn('Bree'), initiative('Bree', 5)];
      expect(table(log).turns(4)).toBe('1Cole 1Dara 2Ash 2Bree');
    });

    test('when one who was to act last is given a place that has gone by', () => {
      expect(table([initiative('Ash', 10), turn('Ash'), initiative('Dara', 15)]).turns(2)).toBe('1Dara 1Bree');
    });

    test('when the one who is acting drops behind nobody but the dead', () => {
      const log = [...BREES_TURN, { target: 'Cole', amount: 50 }, initiative('Bree', 8)];
      expect(table(log).turns(2)).toBe('1Dara 2Ash');
    });

    test('but reinforcements whose place has gone by wait for the next', () => {
      const roster = [...ROSTER, { ...someone('Orc', 0), encounter: 'Camp' }];
      const log = [...BREES_TURN, { target: 'Orc', event: 'join' }, initiative('Orc', 20)];
      expect(table(log, { roster }).turns(3)).toBe('1Cole 1Dara 2Orc');
    });

    test('and a group that delays comes back together', () => {
      const { open, add, fight, turns } = table([initiative('Ash, Bree', 18), ...IN_ORDER.slice(2), turn('Ash, Bree')]);
      add(open.wait('delay'));
      add(open.actNow('Bree'));
      expect(fight()?.current).toEqual(['Ash', 'Bree']);
      expect(open.standing().creatures.flatMap(({ effects }) => effects)).toEqual([]);
      expect(turns(3)).toBe('1Dara 2Cole 2Ash+Bree');
    });
  });

  test('a readied action moves it before its trigger, with no second turn that round', () => {
    const { open, add, turns } = table([...IN_ORDER, turn('Ash'), turn('Bree'), turn('Cole')]);
    add(open.ready('Ash', 'Cole'));
    expect(turns(4)).toBe('1Dara 2Bree 2Ash 2Cole');
  });

  test.each(['after Ash', 'after Zed', 'soon'])('"%s" is no place for Ash', (details) => {
    expect(refusal(table(IN_ORDER).open.append([initiative('Ash', undefined, details)])).problem.column).toBe(
      'details',
    );
  });

  test('[common.end-of-fight] "end fight" or a rest ends it, and the next starts afresh', () => {
    const fought = [...IN_ORDER, turn('Ash'), ROUND];
    expect(table([...fought, { target: 'all', event: 'rest' }]).fight()).toBeUndefined();
    const { fight, order } = table([...fought, { event: 'end fight' }, initiative('Dara', 1)]);
    expect([fight()?.round, order()]).toEqual([1, 'Dara Ash Bree Cole']);
  });

  test('ending a fight sends its encounter away, and keeps the party', () => {
    const roster = [...ROSTER, { ...someone('Orc', 0), encounter: 'Camp' }];
    expect(table([{ target: 'Camp', event: 'join' }, ...IN_ORDER], { roster }).open.endFight()).toEqual([
      { event: 'end fight' },
      { target: 'Orc', event: 'leave' },
    ]);
  });
});

describe('paying for a turn', () => {
  const wounded = [...IN_ORDER, { target: 'Ash', amount: 40 }];

  test('[common.once-a-turn] strain is due once a turn', () => {
    const { open, fight, wounds } = table([...wounded, turn('Ash'), act('swift')]);
    expect(fight()).toMatchObject({ paid: [], due: [{ name: 'Ash', needs: [{ dice: '1d20' }] }] });
    ok(open.append([act(), act()]));
    expect([wounds(), fight()?.due, fight()?.paid]).toEqual([9, [], ['Ash']]);
    ok(open.append([ROUND, turn('Ash'), act()]));
    expect(wounds()).toBe(8);
  });

  test('so is the combat fee', () => {
    const { open } = table([turn('Ash'), act('move'), act(), act()], { rules: 'war', rulings: { 'combat-fee': 'on' } });
    expect(ok(open.status('Ash')).hp).toBe(29);
  });

  test('without turn rows, or outside its turn, every act is paid for', () => {
    expect(table([...wounded, act(), act()]).wounds()).toBe(8);
    expect(table([...wounded, turn('Ash'), act(), turn('Bree'), act()]).wounds()).toBe(8);
  });

  test('stepping back finds the turn still paid for', () => {
    const { open, add, fight, wounds } = table([...wounded, turn('Ash'), act(), turn('Bree')]);
    add(open.previousTurn());
    ok(open.append([act()]));
    expect([wounds(), fight()?.current, fight()?.next]).toEqual([9, ['Ash'], ['Bree']]);
    expect(refusal(open.previousTurn()).problem.code).toBe('not-allowed');
  });
});
