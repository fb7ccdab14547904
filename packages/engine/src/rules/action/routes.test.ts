import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEEDED } from '../../../test/arbitraries.ts';
import { ok, swing, wv } from '../../../test/play.ts';
import { openFight } from '../../api/fight.ts';
import { lineUp } from '../../api/line-up.ts';
import type { Chance } from '../../chance/chance.ts';
import { isListed } from '../../creature/effect.ts';
import { D20 } from '../../dice/index.ts';
import { diceDistribution, duel, listRuleSets, odds, openCampaign, simulate } from '../../index.ts';
import type { ActionDone, AttackWaiting, CampaignInput, LogEntry, RosterEntry, RuleSetId } from '../../index.ts';
import { cardOf } from '../../ledger/card.ts';
import { SHEET_FUNCTIONS, type QuickFunction } from '../../sheet/index.ts';
import { Encounter } from '../../simulation/encounter.ts';
import { nameOutcome } from '../attack/outcome.ts';
import { conditionNames } from '../conditions.ts';
import type { Observer } from './context.ts';
import { actionTypeFor, fullAttack } from './use.ts';

const sometimes = <T>(...values: T[]) => fc.oneof(fc.constant(undefined), fc.constantFrom(...values));

const SINGLE_SWINGS = [
  'sword +6 (1d4+3/19-20)',
  '+1 mace +5 (1d3+2 plus 1d2 fire)',
  'sap +8 (1d4+3 nonlethal)',
  'bow +4 (1d3-1/x3)',
  'touch +4 (2d2 negative)',
  'swarm (1d6)',
  'rapier +6 (1d3/18-20 plus 1d2 sneak attack)',
  'sting +7 (2 plus 1d2 Con damage, Fort DC 13 negates)',
  'bite +6 (3 plus bleed 2)',
];
const FULL_ATTACKS = [
  ...SINGLE_SWINGS,
  '2 claws +7 (1d4+2), bite +5 (1d6 plus paralyzed 1d4 rounds, Fort DC 14 negates)',
  'axe +9/+4 (1d8+2/x3 plus 1 negative level), touch +5 (1d6 negative)',
  'bite +9 (1d4 plus grab), tail +7 (1d3 plus trip)',
  'sting +9/+4 (1 plus poison 1d2 Str damage, Fort DC 17, 1/round for 4 rounds, cure 1 save)',
];
const ACTIONS = [
  'burst (3d6 fire, Reflex DC 14 half, 2/day)',
  'ray (ranged touch +5, 2d6 cold plus staggered 2 rounds, Fort DC 13 negates)',
  'inflict (touch +6, 2d8+3 negative, Will DC 14 half)',
  'hex (shaken 1d4 rounds, Will DC 15 negates, every 1d4 rounds)',
  'drain (1d4 Con drain, Fort DC 14 half)',
  'disintegrate (ranged touch +7, CL 3, DC 15)',
  'rays (ranged touch +5, 1d6 fire, 3 rays, empowered, SR)',
  'dread (panicked 3 rounds, Will DC 14 for shaken 1 round, fear)',
  'sap (ranged touch +8, weak: Str -(1d6+2), 3 rounds, Fort DC 14 half)',
  'harm (touch +8, CL 2, DC 14)',
];
const EFFECTS = [
  'haste',
  'rage',
  'shaken',
  'prone',
  'stunned',
  'ward: DR 2/-, resist fire 1, AC +1',
  'aid: temp 3',
  'blur',
  'asleep',
  'mirror image: images 2',
  'stoneskin: DR 3/-, up to 4',
  'protection from evil',
];

function campaigns(rules: RuleSetId, attacks: readonly string[]): fc.Arbitrary<CampaignInput & { log: LogEntry[] }> {
  const target: fc.Arbitrary<Partial<RosterEntry>> = fc.record({
    hp: fc.integer({ min: 3, max: 16 }),
    maxVigor: fc.integer({ min: 0, max: 8 }),
    con: fc.oneof(fc.integer({ min: 2, max: 12 }), fc.constant('-')),
    type: sometimes('undead'),
    ac: fc.integer({ min: 12, max: 17 }),
    dr: sometimes('2/magic'),
    immune: sometimes('critical hits', 'fire', 'precision damage'),
    traits: sometimes('evasion', 'hardness 1', 'incorporeal', 'swarm', 'negative energy affinity'),
    regeneration: sometimes('1 (fire)'),
    armorHp: sometimes(2),
    blockHp: sometimes(3),
  });
  const defences = {
    level: 3,
    touch: 11,
    flatFooted: 10,
    fort: 3,
    ref: 3,
    will: 3,
    cmb: 4,
    cmd: 14,
    sr: 9,
    armorBonus: 2,
    blockHardness: 2,
  };
  const effect = (name: string, from: string[]) =>
    fc.subarray(from, { maxLength: 2 }).map((it) => it.map((details) => ({ target: name, event: 'effect', details })));
  const actions = [...ACTIONS, 'rend (1d4+2, after 2 claws hit)', 'constrict (1d4, on grapple)'].join('; ');
  return fc
    .tuple(target, fc.constantFrom(...attacks), effect('Ash', EFFECTS), effect('Orc', EFFECTS.slice(0, 4)))
    .map(([ash, attack, ...effects]) => ({
      rules,
      roster: [
        { name: 'Ash', side: 'Party', ...defences, ...ash },
        { name: 'Orc', side: 'Foes', ...defences, hp: 30, con: 12, ac: 14, attack, actions },
      ],
      log: effects.flat() as LogEntry[],
    }));
}

/** Runs something in the simulator, and keeps its dice. */
function simulated(campaign: CampaignInput, seed: number, run: (encounter: Encounter) => void, attacking = false) {
  const encounter = new Encounter(lineUp(openFight(campaign), '', true).members, { targeting: 'random', ready: true });
  const [ash, orc] = encounter.field.combatants;
  encounter.seed(seed);
  const { chance } = encounter;
  const rolls: number[] = [];
  // The table asks where a graze goes, which changes nothing. Any d8 will do.
  const aimed: Observer['aimed'] = (...swung) => {
    if (attacking && nameOutcome(...swung, encounter) === 'graze') rolls.push(1);
  };
  const total: Chance['total'] = (roll, dice) => rolls[rolls.push(chance.total(roll, dice)) - 1]!;
  encounter.field.begin(false);
  encounter.chance = { total, check: (roll, need, die = D20) => total(roll, die) >= need };
  Object.assign(encounter, { user: orc, observer: { aimed, used() {}, did() {}, reached() {} } });
  run(encounter);
  const { pools, body, conditions } = ash!;
  return {
    rolls,
    values: body.rules.values(pools, body),
    conditions: conditionNames(conditions),
    effects: pools.effects,
    losses: cardOf(ash!).losses,
  };
}

function expectSame(sim: ReturnType<typeof simulated>, table: AttackWaiting | ActionDone) {
  if (!table.done) throw new Error(`The table asks for another die: ${table.text}`);
  const ash = table.creatures[0]!;
  expect(table.rolls).toEqual(sim.rolls);
  expect(ash).toMatchObject({ ...sim.values, losses: sim.losses, problems: [] });
  expect(ash.conditions.map(({ name }) => name)).toEqual(expect.arrayContaining(sim.conditions));
  if (!sim.conditions.includes('dead'))
    expect(ash.effects.map(({ name }) => name)).toEqual([
      ...new Set(sim.effects.filter(({ effect }) => isListed(effect)).map(({ effect }) => effect.name)),
    ]);
}

/** The chance of death and the mean of the first pool after a round, by giving the table every roll that it asks for. */
function byEveryRoll(campaign: CampaignInput, weapon: string, pool: 'vigor' | 'hp', ways: (dice: string) => number[]) {
  const open = ok(openCampaign(campaign));
  const block = ok(open.status('Ash')).blockHp !== undefined;
  const sums = { dead: 0, mean: 0 };
  const endRound = (entries: readonly LogEntry[], share: number) => {
    const ash = ok(open.preview([...entries, { event: 'rounds', amount: 1 }])).creatures[0]!;
    if (ash.conditions.some(({ name }) => name === 'dead')) sums.dead += share;
    else sums.mean += share * ash[pool]!;
  };
  const walk = (rolls: number[], share: number) => {
    const step = ok(open.attack({ target: 'Ash', weapon, block, rolls }));
    if (!step.done) return ways(step.needs.dice).forEach((it, at) => walk([...rolls, step.needs.min + at], share * it));
    if (!step.creatures[0]!.conditions.some(({ name }) => name === 'dying')) return endRound(step.entries, share);
    for (let roll = 1; roll <= 20; roll++)
      endRound([...step.entries, { target: 'Ash', event: 'ongoing', details: 'dying', roll }], share / 20);
  };
  walk([], 1);
  return sums;
}

describe.each(listRuleSets())('under $name', ({ id, pools }) => {
  test('the simulator and the table make the same full attack with the same dice, and the log replays it', () =>
    fc.assert(
      fc.property(campaigns(id, FULL_ATTACKS), fc.nat(), (campaign, seed) => {
        const open = ok(openCampaign(campaign));
        const block = ok(open.status('Ash')).blockHp !== undefined;
        const sim = simulated(
          campaign,
          seed,
          (encounter) => {
            const [ash, orc] = encounter.field.combatants;
            fc.pre(actionTypeFor(orc!.swings.length) !== undefined && !ash!.out);
            fullAttack(orc!.swings, ash!, Object.assign(encounter, { precision: true }));
          },
          true,
        );
        expectSame(sim, ok(open.attack({ attacker: 'Orc', target: 'Ash', full: true, block, rolls: sim.rolls })));
      }),
      SEEDED,
    ));

  test('and the same action', () =>
    fc.assert(
      fc.property(campaigns(id, SINGLE_SWINGS), fc.nat(ACTIONS.length - 1), fc.nat(), (campaign, at, seed) => {
        const wounds = seed % 2 === 0 && id === 'wv';
        const sim = simulated(campaign, seed, (encounter) => {
          const [ash, orc] = encounter.field.combatants;
          const option = { action: orc!.body.creature.actions[at]!, atWounds: wounds, reach: 1 };
          encounter.use(orc!, { option, targets: [ash!] });
        });
        const request = { user: 'Orc', action: ACTIONS[at]!.split(' ')[0]!, targets: 'Ash', wounds, rolls: sim.rolls };
        expectSame(sim, ok(ok(openCampaign(campaign)).useAction(request)));
      }),
      SEEDED,
    ));

  test('the odds are those of every roll at the table', { timeout: 60_000 }, () =>
    fc.assert(
      fc.property(campaigns(id, SINGLE_SWINGS), fc.constantFrom(...SINGLE_SWINGS), (campaign, weapon) => {
        const pool = pools[0]!.key as 'vigor' | 'hp';
        const table = byEveryRoll(campaign, weapon, pool, (dice) => [...ok(diceDistribution(dice)).chances]);
        const { exact, rounds } = ok(odds(campaign, { target: 'Ash', attacks: weapon, rounds: 1 }));
        expect(Math.abs(rounds[0]!.dead - table.dead)).toBeLessThan(exact ? 1e-9 : 0.012);
        expect(Math.abs(rounds[0]!.means[pool]! - table.mean)).toBeLessThan(exact ? 1e-9 : 0.15);
      }),
      { ...SEEDED, numRuns: 15 },
    ),
  );
});

test.each([
  ['WOUNDS_ATTACK', 'wv', (roll: number, confirm: number) => [roll, 5, 18, 19, confirm]],
  ['WAR_ATTACK', 'war', (roll: number, confirm: number) => [roll, 5, 18, 12, 19, confirm]],
] as const)('%s calls each roll what the table does', (id, rules, args) => {
  const cell = SHEET_FUNCTIONS.find((it) => it.id === id) as QuickFunction;
  const campaign = { rules, roster: [{ name: 'Ash', hp: 50, level: 5, con: 10, ac: 18, touch: 12 }] };
  for (let roll = 1; roll <= 20; roll++) {
    for (const confirm of [12, 13]) {
      const rolls = roll >= 19 ? [roll, confirm] : [roll];
      const { outcome } = swing(campaign, { weapon: 'sword +5 (1d8/19-20)', rolls, seed: 1 });
      expect(ok(cell.call(args(roll, confirm)))).toEqual([[outcome]]);
    }
  }
});

describe('[common.negative-touch] a touch of 2d6 negative energy on one with no vigor and 2 wounds', () => {
  const attack = 'touch +0 (2d6 negative)';
  const ash = { name: 'Ash', side: 'Party', maxVigor: 0, maxWounds: 2, con: 1, ac: 11, touch: 11 };
  const wraith = { name: 'Wraith', side: 'Foes', maxVigor: 9, con: 10, ac: 10, init: 50, attack };

  test('kills at the table', () => {
    const { entries, creatures } = swing({ roster: [ash] }, { weapon: attack, rolls: [11] });
    expect(entries).toEqual([{ target: 'Ash', event: 'negative', dice: '2d6', details: 'wounds' }]);
    expect(creatures[0]!.wounds).toBe(0);
  });

  test('half of the time in the odds', () => {
    expect(ok(odds({ roster: [ash] }, { attacks: attack, rounds: 1 })).rounds[0]!.dead).toBe(0.5);
  });

  test('and after two rounds on average in a duel or a simulation', () => {
    expect(ok(duel({ roster: [ash, wraith] }))).toMatchObject({ exact: true, rounds: expect.closeTo(2, 6) });
    expect(ok(simulate({ roster: [ash, wraith] })).rounds).toBeCloseTo(2, 1);
  });
});

describe('[common.rend] a rend of 9 after two claws of 4', () => {
  const troll = { name: 'Troll', hp: 60, level: 6, con: 20, attack: '2 claws +8 (1d6+1), bite +8 (1d8)' };
  const rends = [{ ...troll, actions: 'rend (1d6+7, after 2 claws hit)' }];
  const full = { attacker: 'Troll', full: true };

  test('comes with a full attack at the table, and not when a claw misses', () => {
    const campaign = wv.campaign({ ac: 15 }, [], {}, rends);
    expect(swing(campaign, { ...full, rolls: [10, 4, 10, 4, 9, 2] }).creatures[0]!.vigor).toBe(13);
    expect(swing(campaign, { ...full, rolls: [10, 4, 2, 2] }).creatures[0]!.vigor).toBe(26);
  });

  test('comes with the second claw when each is rolled by itself in its turn', () => {
    const open = ok(openCampaign(wv.campaign({ ac: 15 }, [{ target: 'Troll', event: 'turn' }], {}, rends)));
    const claw = (...rolls: number[]) => {
      const done = ok(open.attack({ attacker: 'Troll', target: 'Ash', weapon: 'claws', rolls }));
      return done.done && ok(open.append(done.entries)).length;
    };
    expect([claw(10, 4), claw(10, 4), claw(10, 4, 9), claw(10, 4)]).toEqual([1, false, 3, 1]);
    expect(ok(open.status('Ash')).vigor).toBe(9);
  });

  test('[common.rend/fallen] spares one whom the claws have killed', () => {
    const { entries } = swing(wv.campaign({ ac: 15, maxVigor: 0, con: 4 }, [], {}, rends), {
      ...full,
      rolls: [10, 4, 10, 4],
    });
    expect(entries).toHaveLength(2);
  });
});

describe('[common.precision] a dagger for 1 with 9 more of sneak attack', () => {
  const attack = 'dagger +30 (1 plus 9 sneak attack)';

  test('[common.precision/table] deals 10 at the table, or 1 if the GM leaves it out', () => {
    const after = (precision?: boolean) =>
      swing(wv.campaign({ ac: 15 }, []), { weapon: attack, precision, rolls: [10], seed: 1 }).creatures[0]!.vigor;
    expect([after(), after(false)]).toEqual([20, 29]);
  });

  test('[common.precision/flank] fells 10 hit points at once beside an ally, and slowly alone', () => {
    const rogue = { name: 'Rogue', side: 'Party', hp: 9, con: 10, ac: 10, attack };
    const ally = { ...rogue, name: 'Ally', init: 50, attack: 'club -30 (1)' };
    const post = { name: 'Post', side: 'Foes', hp: 10, con: '-', ac: 10, immune: 'critical hits' };
    const rounds = (...roster: RosterEntry[]) => ok(simulate({ rules: 'hp', roster }, { ready: true })).rounds;
    expect(rounds(rogue, ally, post)).toBeCloseTo(1 / 0.95, 1);
    expect(rounds(rogue, post)).toBeCloseTo(10 / 0.95, 1);
  });
});
