import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FOES, PARTY } from '../../test/adventure.ts';
import { openFight } from '../api/fight.ts';
import { lineUp } from '../api/line-up.ts';
import { TARGETINGS, type Fight, type RosterEntry } from '../index.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import type { Combatant } from './combatant.ts';
import { Encounter } from './encounter.ts';
import { Scribe } from './scribe.ts';

const ATTACKS = [
  'greatsword +9/+4 (2d6+5/19-20)',
  'scythe +7 (2d4+4/x4)',
  'dagger +6 (1d4-2/19-20)',
  'sap +8 (1d6+3 nonlethal)',
  'longsword +8 (1d8+3 plus 1d6 fire)',
  '2 claws +7 (1d6+3), bite +7 (1d8+3 plus bleed 1)',
  'longbow +8/+3 (1d8+2/x3)',
];

const ODDITIES: Partial<RosterEntry>[] = [
  {},
  {},
  { dr: '3/-' },
  { fastHealing: 2 },
  { regeneration: '3 (fire)' },
  { type: 'undead', con: '-' },
  { type: 'construct', con: '-' },
  { armorHardness: 3, armorHp: 20, armorBonus: 4 },
  { feats: 'Diehard' },
  { morale: 'yields when wounded' },
  { traits: 'miss 20%' },
];

const EFFECTS = ['haste', 'rage', "bear's endurance", 'stoneskin', 'paralyzed', 'aid: temp 9', 'mend: fast healing 3'];

const creature = fc.record({
  hp: fc.integer({ min: 5, max: 60 }),
  attack: fc.constantFrom(...ATTACKS),
  count: fc.integer({ min: 1, max: 2 }),
  oddity: fc.constantFrom(...ODDITIES),
  effects: fc.subarray(EFFECTS, { maxLength: 1 }),
});

const rulings = fc.constantFrom<Fight['rulings'][]>({}, { 'combat-fee': 'on' }, { 'no-con-wounds': 'none' });
const tactics = fc.record({ targeting: fc.constantFrom(...TARGETINGS), ready: fc.boolean(), apart: fc.boolean() });

test.each(['wv', 'war', 'hp'] as const)('under %s, a fight ends the same without the shortcut', async (rules) => {
  await fc.assert(
    fc.property(fc.array(creature, { minLength: 2, maxLength: 4 }), rulings, tactics, (some, rulings, tactics) => {
      const roster = some.map(({ hp, attack, count, oddity }, at) => {
        return { name: `C${at}`, side: `S${at % 2}`, hitDice: '4d8', con: 12, ac: 15, hp, attack, count, ...oddity };
      });
      const log = some.flatMap(({ effects, count }, at) =>
        effects.map((details) => ({ target: count > 1 ? `C${at} 1` : `C${at}`, event: 'effect', amount: 3, details })),
      );
      const { members } = lineUp(openFight({ rules, rulings, roster, log }), undefined, tactics.ready);
      const ends = (scribe?: Scribe) => {
        const encounter = new Encounter(members, { ...tactics, duel: true });
        encounter.seed(1, scribe);
        const ended = ({ pools, body }: Combatant) => [body.rules.values(pools, body), conditionsOf({ pools, body })];
        return Array.from({ length: 5 }, () => [encounter.fight(), ...encounter.field.combatants.map(ended)]);
      };
      expect(ends()).toEqual(ends(new Scribe(members, [])));
    }),
    { seed: 3, numRuns: 150 },
  );
});

test.each(['wv', 'war', 'hp'] as const)('under %s, no turn begins with anyone left unreviewed', (rules) => {
  const opened = openFight({ rules, roster: [...PARTY, ...FOES] });
  const stale: string[] = [];
  for (const name of new Set(FOES.map((it) => it.encounter))) {
    const { members } = lineUp(opened, name, false);
    const encounter = new Encounter(members, { targeting: 'random', ready: false, apart: true });
    const scribe = new Scribe(members, []);
    scribe.turn = () => {
      for (const { stance, pools, body, member } of encounter.field.combatants)
        if (!stance.fits(pools, conditionsOf({ pools, body }))) stale.push(member.name);
    };
    encounter.seed(1, scribe);
    for (let fight = 0; fight < 20; fight++) encounter.fight();
  }
  expect(stale).toEqual([]);
});
