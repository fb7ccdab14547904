import { describe, expect, test } from 'vitest';
import { ok, refusal, swing, UNDEAD, war, wv, type Row } from '../../../test/play.ts';
import { attack, type AttackRequest, type CampaignInput, type RosterEntry, type Rulings } from '../../index.ts';

const GUARDED = { ac: 18, touch: 12, flatFooted: 16 };
const ORC: RosterEntry = {
  name: 'Orc',
  hitDice: '4d8',
  hp: 20,
  con: 12,
  attack: 'falchion +5 (2d4+4/18-20) or longbow +3 (1d8/x3)',
};
const PEASANT: RosterEntry = { name: 'Peasant', hitDice: '1d6', hp: 30, con: 10, ac: 12, touch: 12, flatFooted: 10 };

const underWar = (ash: Partial<RosterEntry> = {}, rows: Row[] = [], rulings?: Partial<Rulings>) =>
  war.campaign({ ...GUARDED, ...ash }, rows, rulings, [ORC, PEASANT]);
const underWv = (ash: Partial<RosterEntry> = {}, rows: Row[] = [], orc: Partial<RosterEntry> = {}) =>
  wv.campaign({ ...GUARDED, ...ash }, rows, {}, [{ ...ORC, ...orc }]);
const orc = (campaign: CampaignInput, rolls: AttackRequest['rolls'], request: Partial<AttackRequest> = {}) =>
  swing(campaign, { attacker: 'Orc', rolls, ...request });

/** The lowest natural roll with which the orc hits. */
function needs(campaign: CampaignInput, request: Partial<AttackRequest> = {}): number {
  const lands = (natural: number) => !/miss|graze/.test(orc(campaign, [natural], { seed: 1, ...request }).outcome);
  return Array.from({ length: 20 }, (_, at) => at + 1).find(lands) ?? 0;
}

describe('the attack roll', () => {
  test('[common.attack] a 1 misses, a 20 hits, and a threat must hit and be confirmed', () => {
    expect(needs(underWv({ ac: 2 }))).toBe(2);
    expect(needs(underWv({ ac: 40 }))).toBe(20);
    expect(orc(underWv({ ac: 24 }), [18]).outcome).toBe('miss');
    expect(orc(underWv(), [17, 9]).outcome).toBe('hit');
    expect(orc(underWv(), [18, 12, 9])).toMatchObject({
      outcome: 'hit',
      entries: [{ amount: 9, details: 'slashing' }],
    });
    expect(orc(underWv(), [18, 13, 15])).toMatchObject({
      outcome: 'critical',
      entries: [{ target: 'Ash', amount: 15, dice: '2d4+4', details: 'crit x2, slashing', source: 'Orc: falchion' }],
      creatures: [{ vigor: 15, wounds: 26 }, {}],
      text: "Orc's falchion on Ash: 23 hits AC 18, then 18 confirms the threat, then 4d4+8 comes to 15. Critical ×2 for 15 slashing: 15 vigor, then 2 wounds for the critical.",
    });
  });

  test('it asks for each roll in turn, and only for those that matter', () => {
    const next = (campaign: CampaignInput, rolls: number[], request = {}) => {
      const result = ok(attack(campaign, { attacker: 'Orc', target: 'Ash', rolls, ...request }));
      return result.done ? 'done' : `${result.needs.name} ${result.needs.dice}`;
    };
    expect([[], [19], [19, 2], [19, 2, 12], [9], [9, 4], [2]].map((rolls) => next(underWar(), rolls))).toEqual([
      'attack 1d20',
      'confirm the threat 1d20',
      'damage 4d4+8',
      'done',
      'find where the graze goes 1d8',
      'done',
      'done',
    ]);
    expect(next(underWv({ immune: 'critical hits' }), [19])).toBe('damage 2d4+4');
    expect(next(underWar(), [19], { flatFooted: true })).toBe('damage 4d4+8');
    expect(next(underWar(UNDEAD), [19])).toBe('damage 4d4+8');
    expect(next(underWar(), [20], { weapon: 'sap +5 (1d6 nonlethal)' })).toBe('damage 2d6');
  });

  test('[common.attack/blank-flat-footed] with no flat-footed AC, the full one stands', () => {
    expect(needs(underWv(), { flatFooted: true })).toBe(11);
    expect(needs(underWv({ flatFooted: undefined }), { flatFooted: true })).toBe(13);
  });

  test('[common.critical-damage] extra dice are rolled once', () => {
    const weapon = 'flaming axe +9 (1d12+3/x3 plus 1d6 fire plus 2d6)';
    const done = orc(underWv({ resist: 'fire 2' }), [20, 20, 25, 5], { weapon });
    expect(done.steps.map(({ text }) => text).slice(-2)).toEqual(['3d12+2d6+9 comes to 25', '1d6 comes to 5']);
    expect(done.creatures[0]).toMatchObject({ vigor: 2, wounds: 25 });
  });

  test('damage below 1 reaches the log as the minimum, not as a blank', () => {
    expect(orc(underWv(), [15, -2], { weapon: 'bite +5 (1d3-4)' }).creatures[0]?.vigor).toBe(29);
  });

  test('touch attacks use touch AC, and swarms need no roll', () => {
    expect(needs(underWar(), { weapon: 'touch +5 (1d6 cold)' })).toBe(7);
    expect(orc(underWar(), [7], { weapon: 'swarm (2d6)', flatFooted: true }).creatures[0]).toMatchObject({
      hp: 33,
      wounds: 20,
    });
  });

  test('a seed rolls the rest, and the same way when its own rolls are handed back', () => {
    const first = orc(underWar(), [], { seed: 'ambush', bonus: 30 });
    expect(orc(underWar(), first.rolls.slice(0, 1), { seed: 'ambush', bonus: 30 })).toEqual(first);
    expect(orc(underWar(), [...first.rolls], { bonus: 30 })).toEqual(first);
  });

  test.each([
    [{ rolls: [21] }, /Roll 1 \(attack, 1d20\) is 21/],
    [{ rolls: [15, 3] }, /from 6 to 12/],
    [{ weapon: 'spoon' }, /falchion or longbow/],
    [{ weapon: 2 }, /index from 0 to 1/],
    [{ target: 'all' }, /one creature/],
    [{ target: 'Orc', rolls: [9] }, /Orc's AC is blank/],
    [{ attacker: 'Ash' }, /Ash's Attack is blank/],
    [{ attacker: undefined }, /an attacker, or an attack/],
    [{ flatfooted: true }, /flatFooted/],
  ])('%o is refused with its cause', (request, cause) => {
    expect(refusal(attack(underWv(), { attacker: 'Orc', target: 'Ash', ...request })).message).toMatch(cause);
  });
});

describe('conditions', () => {
  const orcAt = (amount: number) => ({ target: 'Orc', amount });

  test('[common.conditions] fatigue, stun, unconsciousness and destroyed armor change AC', () => {
    const stun = { event: 'wound', amount: 6 };
    const states = [[], [21], [30], [stun], [stun, 30], [40]];
    expect(states.map((rows) => needs(underWar({}, rows)))).toEqual([13, 12, 10, 9, 8, 2]);
    expect(needs(underWar({}, [40]), { weapon: 'longbow' })).toBe(8);
    expect(needs(underWar({}, [21]), { flatFooted: true })).toBe(11);
    expect(needs(underWar({ armorHp: 5, armorBonus: 6 }, [4]))).toBe(13);
    expect(needs(underWar({ armorHp: 5, armorBonus: 6 }, [5]))).toBe(7);
    expect(needs(underWar({ armorHp: 5, armorBonus: 6 }, [5]), { weapon: 'touch +5 (1d6 cold)' })).toBe(7);
    expect(refusal(attack(underWar({}, [orcAt(20)]), { attacker: 'Orc', target: 'Ash' })).message).toMatch(
      /Orc is unconscious/,
    );
  });

  test('a tired attacker hits less often, and exhaustion takes 4 from a falchion', () => {
    expect([11, 15].map((amount) => needs(underWar({}, [orcAt(amount)])))).toEqual([14, 16]);
    expect(orc(underWar({}, [orcAt(15)]), [17, 9]).entries[0]?.amount).toBe(5);
    expect(orc(underWar({}, [orcAt(15)]), [20, 2, 16]).entries[0]?.amount).toBe(8);
    expect(orc(underWar({}, [orcAt(15)]), [19, 5], { weapon: 1 }).entries[0]?.amount).toBe(5);
    expect(orc(underWar({}, [orcAt(15)]), [19, 5], { weapon: 'touch +5 (1d6 cold)' }).entries[0]?.amount).toBe(
      '5 cold',
    );
  });

  test('a wounded Deathless Initiate has +2 in melee, and negative levels take 1 each', () => {
    const raging = underWv({}, [orcAt(30)], { feats: 'Deathless Initiate' });
    expect([
      needs(raging),
      needs(raging, { weapon: 'longbow' }),
      needs(underWv({}, [], { feats: 'Deathless Initiate' })),
    ]).toEqual([11, 15, 13]);
    expect(orc(raging, [15, 9]).entries[0]?.amount).toBe(11);
    expect(needs(underWv({}, [{ target: 'Orc', event: 'negative level', amount: 2 }]))).toBe(15);
  });
});

describe('Wounds and Armor', () => {
  test('[war.armor-class] [war.armor-class/equal] clean miss, graze, hit', () => {
    expect([[6], [7, 1], [12, 5], [13, 8]].map((rolls) => orc(underWar(), rolls).outcome)).toEqual([
      'clean miss',
      'graze',
      'graze',
      'hit',
    ]);
    expect(orc(underWar(), [12, 5])).toMatchObject({
      scatter: 5,
      entries: [],
      text: expect.stringContaining('straight past the target'),
    });
    expect(orc(underWar(), [2], { weapon: 'longbow' }).text).toContain('behind the target');
    expect(orc(underWar({ touch: undefined }), [6])).toMatchObject({
      outcome: 'miss',
      text: expect.stringContaining('needs Touch'),
    });
  });

  test('an unconfirmed threat multiplies, and surprise is a critical', () => {
    expect(orc(underWar(), [19, 2, 16])).toMatchObject({
      outcome: 'threat',
      creatures: [{ hp: 24, wounds: 20 }, {}, {}],
    });
    const ambush = orc(underWar(), [15, 12], { flatFooted: true, weapon: 'longbow' });
    expect(ambush).toMatchObject({ outcome: 'critical', creatures: [{ hp: 28, wounds: 17 }, {}, {}] });
    expect(ambush.lines[0]?.reminders).toEqual([]);
    expect(orc(underWar(), [20, 7], { weapon: 'sap +5 (1d6 nonlethal)' }).outcome).toBe('threat');
  });

  test("a plain hit on a skeleton wounds by that weapon's own multiplier", () => {
    expect(orc(underWar(UNDEAD), [16, 4], { weapon: 'longbow' }).creatures[0]).toMatchObject({
      hp: 36,
      wounds: 47,
      reminders: [],
    });
  });

  test('a block is written into the row', () => {
    expect(orc(underWar({ blockHp: 10, blockHardness: 5 }), [13, 8], { block: true }).creatures[0]).toMatchObject({
      hp: 37,
      blockHp: 7,
    });
  });

  const tank = { ac: 30, flatFooted: 30 };

  test('[war.stray] the roll less 10 against a flat-footed bystander', () => {
    expect(orc(underWar(tank), [14, 3], { bystander: 'Peasant' })).toMatchObject({ outcome: 'graze', entries: [] });
    expect(orc(underWar(tank), [15, 3, 9], { bystander: 'Peasant', block: true })).toMatchObject({
      outcome: 'stray',
      scatter: 3,
      entries: [{ target: 'Peasant', amount: 9 }],
    });
    expect(orc(underWv(tank), [15], { bystander: 'Orc' }).outcome).toBe('miss');
  });

  test('[war.stray/surprise] [stray-surprise=off] [stray-surprise=on] an ordinary hit, unless the campaign says otherwise', () => {
    expect(orc(underWar(tank), [15, 3, 12], { bystander: 'Peasant', flatFooted: true }).creatures[2]).toMatchObject({
      hp: 18,
      wounds: 20,
    });
    expect(
      orc(underWar(tank, [], { 'stray-surprise': 'on' }), [15, 3, 20], { bystander: 'Peasant' }).creatures[2],
    ).toMatchObject({ hp: 10, wounds: 16 });
  });

  test('[war.stray/natural-one] a natural 1 strikes nobody', () => {
    expect(orc(underWar(), [1], { bystander: 'Peasant', bonus: 40 }).outcome).toBe('clean miss');
  });
});

test('a coup de grace rolls what its rule set needs', () => {
  const dagger = { weapon: '+1 dagger +1 (1d4+1/19-20 plus 1d6 fire plus 1d6)', coupDeGrace: true };
  expect(orc(underWar(), [4], dagger)).toMatchObject({
    outcome: 'coup de grace',
    creatures: [{ hp: 40, wounds: 14 }, {}, {}],
  });
  expect(orc(underWv({ fort: 5 }), [8, 2, 15], dagger)).toMatchObject({
    entries: [{ roll: 15 }],
    creatures: [{ vigor: 20, wounds: 26 }, {}],
  });
  expect(orc(underWv({ fort: 5 }), [8, 2, 14], dagger).creatures[0]?.wounds).toBe(0);
});
