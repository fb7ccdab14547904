import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../test/play.ts';
import { openCampaign, type LogEntry, type RosterEntry } from '../index.ts';
import { seatSheets, weighProposal, type Proposal } from '../sheet/index.ts';

/** 16 vigor, 28 wounds and a threshold of 14. */
const ASH = {
  name: 'Ash',
  side: 'Party',
  hitDice: '3d10',
  con: 14,
  ac: 16,
  will: 3,
  attack: 'longsword +5 (1d8+2/19-20 plus 1d6 fire)',
  actions: 'burning hands (3d4 fire, Reflex DC 13 half)',
};
const OGRE = { name: 'Ogre', side: 'Foes', hitDice: '4d8+8', hp: 30, con: 15, ac: 17, ref: 0 };
const ASHS_TURN: LogEntry[] = [
  { target: 'Ash', event: 'initiative', amount: 12 },
  { target: 'Ash', event: 'turn' },
];

const opened = (log: LogEntry[] = [], roster: RosterEntry[] = [ASH, OGRE]) => ok(openCampaign({ roster, log }));
const sheetAfter = (log: LogEntry[]) => seatSheets(opened(log), ['Ash'])[0]!;
const weighed = (proposal: Proposal, log?: LogEntry[]) => ok(weighProposal(opened(log), 'Ash', proposal, 1));

describe("a player's own sheet", () => {
  test('a foe has none', () => {
    expect(seatSheets(opened(), ['Ogre', 'Nobody'])).toEqual([]);
  });

  test('its last change is the last that moved its pools, however long ago', () => {
    const since = Array.from({ length: 400 }, (): LogEntry => ({ target: 'Ogre', event: 'heal', amount: 1 }));
    const log = [{ target: 'Ash', amount: 2 }, { target: 'Ash', amount: 17, details: 'crit x3' }, ...since];
    expect(sheetAfter(log).lastChange).toEqual({
      moves: ['Vigor 14 → 0', 'Wounds 28 → 22'],
      reasons: ['damage: 14 vigor and 3 wounds', 'critical: 3 more wounds'],
    });
  });

  test('the reason gives no DC', () => {
    const log = [{ target: 'Ash', amount: '10 fire', details: 'Will DC 19 half', roll: 18 }];
    expect(sheetAfter(log).lastChange).toEqual({ moves: ['Vigor 16 → 11'], reasons: ['damage: 5 vigor'] });
  });

  test('a private hex shows in no number until it is shared', () => {
    const hexed: LogEntry = { target: 'Ash', event: 'effect', details: 'hex: Will -2, AC -1, attack -3' };
    expect(sheetAfter([hexed])).toEqual(sheetAfter([]));
    expect(sheetAfter([hexed, { target: 'Ash', event: 'show', details: 'hex' }])).toMatchObject({
      will: 1,
      ac: 15,
      swings: [{ toHit: 2 }],
    });
  });

  test('a swing lists every die that it could need', () => {
    expect(sheetAfter([]).swings[0]!.dice.map(({ label, only }) => [label, only])).toEqual([
      ['attack (1d20)', undefined],
      ['damage (1d8+2)', undefined],
      ['fire damage (1d6)', undefined],
      ['confirm the threat (1d20)', 'threat'],
      ['damage (2d8+4)', 'threat'],
    ]);
  });

  test('one who is wounded owes a wound and a check for acting, and once only', () => {
    const log = [{ target: 'Ash', amount: 31 }, ...ASHS_TURN];
    const [owed] = sheetAfter(log).owes;
    expect(owed).toMatchObject({ name: 'act', moves: ['Wounds 13 → 12'], dice: [{ min: 1, max: 20 }] });
    const proposal = { kind: 'due', name: 'act', round: 1, rolls: { [owed!.dice[0]!.label]: 15 } } as const;
    const { entries } = weighed(proposal, log);
    expect(entries).toEqual([{ target: 'Ash', event: 'act', roll: 15 }]);
    expect(weighProposal(opened([...log, ...entries]), 'Ash', proposal, 1).ok).toBe(false);
    const nextRound: LogEntry[] = [...log, { event: 'rounds', amount: 1 }, ASHS_TURN[1]!];
    expect(weighProposal(opened(nextRound), 'Ash', proposal, 1).ok).toBe(false);
  });

  test("a poison's save is owed, with no DC, once the poison is shared", () => {
    const spider = {
      ...OGRE,
      attack: 'bite +5 (1d6 plus poison: Fort DC 17, 1d4 Con damage, each round for 4 rounds)',
    };
    const open = opened([], [{ ...ASH, fort: 2 }, spider]);
    const bite = ok(open.attack({ attacker: 'Ogre', target: 'Ash', rolls: [15, 1, 2], seed: 1 }));
    ok(open.append([...(bite.done ? bite.entries : []), ...ASHS_TURN]));
    const owes = () => seatSheets(open, ['Ash'])[0]!.owes;
    const save = { kind: 'due', name: 'poison', round: 1, rolls: { 'save (1d20)': 15 } } as const;
    expect([open.standing().fight?.owed.length, owes(), weighProposal(open, 'Ash', save, 1).ok]).toEqual([
      1,
      [],
      false,
    ]);

    ok(open.append([{ target: 'Ash', event: 'show', details: 'poison' }]));
    expect(owes()).toEqual([
      { name: 'poison', choice: false, moves: [], dice: [{ label: 'save (1d20)', min: 1, max: 20 }] },
    ]);
    expect(ok(weighProposal(open, 'Ash', save, 1)).entries).toMatchObject([
      { event: 'ongoing', details: 'poison', roll: 15 },
    ]);
  });

  test("a party member's own ward counts in the AC on the phone, and the GM's secret curse does not", () => {
    const ward = { target: 'Ash', event: 'effect', details: 'ward: AC +2', source: 'Ash' } as const;
    expect(sheetAfter([ward, { ...ward, details: 'hex: AC -1', source: 'Ogre' }]).ac).toBe(18);
  });

  test('ability damage is felt, and shows', () => {
    const [sheet] = seatSheets(opened([{ target: 'Ash', event: 'dex damage', amount: 4 }]), ['Ash']);
    expect(sheet).toMatchObject({ ac: 14, losses: [{ points: 4 }] });
  });
});

describe('a proposal', () => {
  const DICE = { 'damage (1d8+2)': 7, 'fire damage (1d6)': 4, 'confirm the threat (1d20)': 12, 'damage (2d8+4)': 15 };
  const swing = (natural: number): Proposal => ({
    kind: 'attack',
    target: 'Ogre',
    weapon: 0,
    rolls: { 'attack (1d20)': natural, ...DICE },
  });

  test.each([
    [11, []],
    [12, ['7 slashing + 4 fire']],
    [19, ['15 slashing + 4 fire']],
  ])('at +5 against AC 17, a %i uses only the dice that count', (natural, amounts) => {
    const { entries, dice } = weighed(swing(natural));
    expect(entries.map(({ amount }) => String(amount).replace('weapon', 'slashing'))).toEqual(amounts);
    expect(dice.every(({ given }) => given)).toBe(true);
  });

  test("a foe's save is rolled for the GM, who may type over it", () => {
    const { label } = sheetAfter([]).actions[0]!.dice[0]!;
    const cast = { kind: 'action', action: 'burning hands', targets: ['Ogre'], rolls: { [label]: 9 } } as const;
    expect(weighed(cast).dice).toMatchObject([{ total: 9 }, { label: "Ogre's save (1d20)", given: false }]);
    const saved = weighed({ ...cast, rolls: { ...cast.rolls, "Ogre's save (1d20)": 13 } });
    expect(saved.creatures[1]).toMatchObject({ vigor: 22 - 4 });
  });

  test('damage and healing reach its own character alone', () => {
    expect(weighed({ kind: 'damage', amount: '5' }).entries).toEqual([{ target: 'Ash', event: 'damage', amount: 5 }]);
    const healed = weighed({ kind: 'heal', amount: '3' }, [{ target: 'all', amount: 5 }]);
    expect(healed.creatures.map(({ vigor }) => vigor)).toEqual([14, 17]);
  });

  test.each([0, -2, 17])('an initiative of %i is read as that', (total) => {
    expect(weighed({ kind: 'initiative', total }).fight?.order[0]).toEqual({ names: ['Ash'], initiative: total });
  });

  test('it cannot name a hidden foe or a whole side, be for a foe, or give a die what it cannot show', () => {
    const hidden = opened([{ target: 'Ogre', event: 'hide' }]);
    expect(refusal(weighProposal(hidden, 'Ash', swing(12), 1)).message).toContain('whom the players can see');
    expect(weighProposal(opened(), 'Ash', { kind: 'action', action: 'burning hands', targets: ['Foes'] }, 1).ok).toBe(
      false,
    );
    expect(weighProposal(opened(), 'Ogre', { kind: 'heal', amount: '3' }, 1).ok).toBe(false);
    expect(refusal(weighProposal(opened(), 'Ash', swing(21), 1)).message).toContain('1 to 20');
  });
});
