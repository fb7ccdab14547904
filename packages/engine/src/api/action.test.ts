import { describe, expect, test } from 'vitest';
import { ok, refusal, swing, UNDEAD, war, wv } from '../../test/play.ts';
import { attack, simulate, useAction, type ActionRequest, type CampaignInput } from '../index.ts';

const MAGE = {
  name: 'Mage',
  maxVigor: 20,
  hp: 20,
  level: 7,
  con: 10,
  attack: 'touch +6 (1d6 negative plus 1d6 Con drain, Fort DC 17 negates)',
  actions: `fireball (7d6 fire, Reflex DC 17 half, 2/day); breath (2d6 cold, Reflex DC 12 half, every 1d4 rounds);
    ray (ranged touch +5, 4d6 fire); cure (heal 3d8+7); hold (paralyzed 1d4 rounds, Will DC 16 negates);
    inflict (touch +6, 2d8+5 negative, Will DC 15 half); rage (self, rage 18 rounds, free)`,
};
const ROGUE = {
  name: 'Rogue',
  maxVigor: 20,
  hp: 20,
  con: 10,
  ref: 9,
  traits: 'evasion',
  attack: 'rapier +9/+4 (1d6+2/18-20 plus 4d6 sneak attack)',
};
const ASH = { ac: 18, touch: 12, fort: 5, ref: 3, will: 1 };
const table = (log: Parameters<typeof wv.campaign>[1] = [], rules = wv) => rules.campaign(ASH, log, {}, [MAGE, ROGUE]);

function use(campaign: CampaignInput, request: Omit<ActionRequest, 'user'>) {
  const result = ok(useAction(campaign, { user: 'Mage', targets: 'Ash', ...request }));
  if (!result.done) throw new Error(`Still needs ${result.needs.name}`);
  return result;
}

describe('[common.actions] an action', () => {
  test('a fireball asks for its damage and then each save, and is one row', () => {
    const request = { user: 'Mage', action: 'Fireball', targets: ['Ash', 'Rogue'] };
    const needs = (rolls: ActionRequest['rolls']) => ok(useAction(table(), { ...request, rolls }));
    expect(needs([])).toMatchObject({ needs: { purpose: 'damage', dice: '7d6' } });
    expect(needs([25, 13])).toMatchObject({ needs: { purpose: 'save', creature: 'Rogue' } });
    const done = use(table(), { ...request, rolls: [25, 13, 'saved'] });
    expect(done.entries).toMatchObject([
      { target: 'Mage', event: 'use', details: 'fireball' },
      { target: 'Ash, Rogue', amount: '25 fire', details: 'area, Reflex DC 17 half', roll: '13, saved' },
    ]);
    expect(done.creatures).toMatchObject([{ vigor: 5 }, { actions: { 0: { usesLeft: 1 } } }, { vigor: 20 }]);
  });

  test('[common.actions/rest] the third fireball waits for unbroken rest', () => {
    const used = { target: 'Mage', event: 'use', details: 'fireball' };
    const rest = (details: string) => ({ target: 'all', event: 'rest', details });
    const third = (log: object[]) => useAction(table(log), { user: 'Mage', action: 'fireball', targets: 'Ash' });
    expect(refusal(third([used, used, rest('interrupted')])).problem.code).toBe('not-allowed');
    expect(third([used, used, rest('')]).ok).toBe(true);
  });

  test('a breath that rolls 2 is ready after two round ends', () => {
    const { entries } = use(table(), { action: 'breath', rolls: [2, 7, 1] });
    const ready = (amount: number) =>
      useAction(table([...entries, { event: 'rounds', amount }]), { user: 'Mage', action: 'breath', targets: 'Ash' })
        .ok;
    expect([ready(1), ready(2)]).toEqual([false, true]);
  });

  test('[common.actions/critical] a ray doubles on a confirmed 20, and under war wounds by its dice', () => {
    expect(use(table(), { action: 'ray', rolls: [20, 7, 28] }).creatures[0]).toMatchObject({ vigor: 2, wounds: 26 });
    expect(use(table([], war), { action: 'ray', rolls: [20, 7, 28] }).creatures[0]).toMatchObject({
      hp: 12,
      wounds: 12,
    });
    expect(use(table(), { action: 'ray', rolls: [6] }).entries).toHaveLength(1);
    expect(use(table(), { action: 'inflict', rolls: [20, 15, 'saved'] }).creatures[0]?.vigor).toBe(23);
  });

  test('a cure aimed at wounds rolls nothing, and heals 3', () => {
    expect(use(table([40]), { action: 'cure', wounds: true }).creatures[0]).toMatchObject({ vigor: 0, wounds: 21 });
    expect(use(wv.campaign(UNDEAD, [], {}, [MAGE]), { action: 'cure', rolls: [20] }).creatures[0]?.vigor).toBe(10);
  });

  test('a hold asks how long only after a failed save', () => {
    expect(use(table(), { action: 'hold', rolls: [15] }).creatures[0]?.conditions).toEqual([]);
    expect(use(table(), { action: 'hold', rolls: [14, 3] }).creatures[0]?.effects).toMatchObject([
      { text: 'paralyzed (3 rounds)', source: 'Mage' },
    ]);
  });

  test('rage needs no target, and a slip in the name is pointed out', () => {
    expect(use(table(), { action: 'rage', targets: [] }).creatures[1]?.maxWounds).toBe(28);
    expect(refusal(useAction(table(), { user: 'Mage', action: 'firebal' })).problem.suggestion).toBe('fireball');
  });
});

describe('[common.riders] a rider', () => {
  test('has its own save and its own row', () => {
    const hit = swing(table(), { attacker: 'Mage', rolls: [10, 4, 11, 3] });
    expect(hit.entries[1]).toMatchObject({ event: 'con drain', amount: 3, details: 'Fort DC 17 negates', roll: 11 });
    expect(hit.creatures[0]).toMatchObject({ vigor: 26, wounds: 25, reminders: [] });
    expect(swing(table(), { attacker: 'Mage', rolls: [10, 4, 12] }).creatures[0]).toMatchObject({
      vigor: 26,
      wounds: 28,
    });
  });

  test('[common.riders/log] is not lent by a Source, which brings a reminder', () => {
    const typed = wv(ASH, [{ amount: 4, source: 'Mage' }], {}, [MAGE]);
    expect(typed).toMatchObject({ wounds: 28, reminders: expect.stringContaining('con drain') });
  });
});

describe('what a table says of an attack', () => {
  const rogue = (request: object, log: object[] = []) => swing(table(log), { attacker: 'Rogue', ...request });

  test('a rogue who is not sneak attacking rolls 5', () => {
    expect(rogue({ precision: false, rolls: [10, 5] }).entries).toMatchObject([{ amount: 5, dice: '1d6+2' }]);
    expect(rogue({ rolls: [10, 5, 14] }).entries).toMatchObject([{ amount: '5 piercing + 14 precision' }]);
  });

  test('flanking turns a 7 into a hit, and a damage bonus is doubled on a critical', () => {
    expect(rogue({ rolls: [7] }).outcome).toBe('miss');
    expect(rogue({ attackBonus: 2, precision: false, rolls: [7, 5] }).outcome).toBe('hit');
    expect(rogue({ damageBonus: 4, precision: false, rolls: [18, 18, 10] }).entries[0]?.amount).toBe(18);
  });

  test("[common.attack/total] a player's 19 hits with no more asked, and a 24 asks for the die", () => {
    const blessed = [{ target: 'Rogue', event: 'effect', details: 'inspire courage' }];
    expect(rogue({ total: 19, precision: false, rolls: [13] }, blessed).entries[0]?.amount).toBe(13);
    expect(ok(attack(table(), { attacker: 'Rogue', target: 'Ash', total: 24 }))).toMatchObject({
      needs: { purpose: 'natural' },
    });
    expect(ok(attack(table(), { attacker: 'Rogue', target: 'Ash', total: 19 }))).toMatchObject({
      needs: { dice: expect.stringMatching(/^1d\d/) },
    });
    expect(rogue({ total: 24, precision: false, rolls: [15, 5] }).outcome).toBe('hit');
    expect(rogue({ total: 24, precision: false, rolls: [18, 17, 5] }).outcome).toBe('hit');
    expect(rogue({ total: 24, precision: false, rolls: [18, 18, 9] }).outcome).toBe('critical');
    expect(rogue({ total: 19, attackBonus: -2 }).outcome).toBe('miss');
  });

  test('a full attack has two swings, three with haste, one when staggered, and stops when the target falls', () => {
    const swings = (log: object[], more = {}) =>
      rogue({ full: true, rolls: [1, 1, 1, 1], ...more }, log).outcomes.length;
    const haste = { target: 'Rogue', event: 'effect', details: 'haste' };
    expect([swings([]), swings([haste]), swings([haste], { extraSwing: true })]).toEqual([2, 3, 4]);
    expect(swings([haste, { target: 'Rogue', amount: 30 }])).toBe(1);
    expect(swings([{ amount: 50 }], { rolls: [10, 5, 14] })).toBe(1);
  });

  test("an attack counts though this turn's strain has knocked the attacker out", () => {
    const log = [
      { target: 'Rogue', amount: 30 },
      { target: 'Rogue', event: 'turn' },
      { target: 'Rogue', event: 'act', roll: 3 },
    ];
    expect(rogue({ rolls: [10, 5, 14] }, log).outcome).toBe('hit');
    expect(refusal(attack(table([...log, { event: 'turn' }]), { attacker: 'Rogue', target: 'Ash' })).message).toBe(
      'Rogue is unconscious and cannot act.',
    );
  });
});

test('[common.regeneration/hp] with plain hit points a troll falls and does not die', () => {
  const roster = [
    { name: 'Giant', hp: 99, con: 20, ac: 99, init: 99, attack: 'swarm (90)' },
    { name: 'Troll', hp: 20, con: 10, ac: 10, regeneration: '1 (fire)' },
  ];
  const troll = (ruling: 'holds-off' | 'dies') =>
    ok(simulate({ rules: 'hp', rulings: { 'regeneration-and-death': ruling }, roster }, { fights: 10 })).creatures[1];
  expect(troll('holds-off')).toMatchObject({ dead: 0, unconscious: 1 });
  expect(troll('dies')).toMatchObject({ dead: 1 });
});
