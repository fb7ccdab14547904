import { readDiceCell } from '../../creature/level.ts';
import { readCreature } from '../../roster/row.ts';
import { readYesNo } from '../../input/cell.ts';
import { refuse } from '../../input/refusal.ts';
import { Vocabulary } from '../../input/words.ts';
import { readDiceParts } from '../../ledger/amount.ts';
import { countDice, Hit } from '../../rules/common/hit.ts';
import { DEAD, WOUNDED } from '../../rules/conditions.ts';
import { bodyOf } from '../../rules/rule-set.ts';
import { readRuleSet } from '../../rules/rule-sets.ts';
import { DEFAULT_RULINGS } from '../../rules/switches.ts';
import { averageVigor, woundPoints, type VigorBody } from '../../rules/wounds-and-vigor/body.ts';
import { loseWounds, takeHit } from '../../rules/wounds-and-vigor/damage.ts';
import { heal, rest } from '../../rules/wounds-and-vigor/healing.ts';
import { conditions, VigorPools } from '../../rules/wounds-and-vigor/pools.ts';
import { cellFunction } from '../cell-function.ts';
import type { Example, QuickFunction } from '../declaration.ts';
import { CON, MAX_WOUNDS, multiplier, orElse, parameter, whole, word, WOUNDS } from '../parameters.ts';

const group = 'Wounds and Vigor';

/** A cell function is given pools without a creature, so the rules see one with no feats or defences. */
const ANYONE = bodyOf(
  readRuleSet('wv'),
  DEFAULT_RULINGS,
  readCreature({ name: 'It', con: 10, maxVigor: 1 }),
) as VigorBody;

const VIGOR = whole('vigor', 'Current vigor.');
const MAX_VIGOR = whole('max_vigor', 'Maximum vigor.');
const KINDS = new Vocabulary(['lethal', 'nonlethal', 'wounds', 'vigor'], {
  lethal: ['normal'],
  nonlethal: ['subdual'],
  wounds: ['wound', 'wounds only'],
  vigor: ['vigour', 'vigor only'],
});
const RESTS = new Vocabulary(['sleep', 'bed', 'interrupted'], { sleep: ['night'], bed: ['bed rest'] });
const REST = orElse(
  word('kind', "Blank for a night's sleep, bed for bed rest, or interrupted.", RESTS),
  'sleep' as const,
);

function afterHit(id: string, pool: 'wounds' | 'vigor' | 'temp', summary: string, examples: Example[]): QuickFunction {
  return cellFunction({
    id,
    group,
    summary,
    rules: ['wv.damage', 'wv.critical', 'wv.nonlethal', 'wv.negative-energy', 'wv.temporary'],
    params: [
      WOUNDS,
      VIGOR,
      whole('damage', 'The damage that gets through, after DR, with a critical already multiplied.'),
      orElse(multiplier('multiplier', 'Marks a critical: 3 or x3. Blank or 1 is an ordinary hit.'), 1),
      orElse(word('kind', 'Blank, nonlethal, wounds (wounds only) or vigor (vigor only).', KINDS), 'lethal' as const),
      orElse(whole('temp', 'Temporary vigor.'), 0),
    ],
    examples,
    run(wounds, vigor, damage, times, kind, temp) {
      const pools = new VigorPools(ANYONE);
      pools.wounds = wounds;
      pools.vigor = vigor;
      pools.temp = temp;
      if (damage === 0) return pools[pool];
      const hit = new Hit();
      hit.parts = [{ type: kind === 'vigor' ? 'negative' : 'weapon', amount: damage }];
      hit.critical = times > 1;
      hit.multiplier = times;
      hit.nonlethal = kind === 'nonlethal';
      if (kind === 'wounds') loseWounds(pools, ANYONE, hit.critical ? damage + times : damage);
      else takeHit(pools, ANYONE, hit);
      return pools[pool];
    },
  });
}

/** One pool after some healing. */
function healed(
  pool: 'wounds' | 'vigor',
  now: number,
  most: number,
  mend: (pools: VigorPools, body: VigorBody) => void,
  level?: number,
): number {
  if (now > most) refuse(pool, now, `at most max_${pool}, ${most}`);
  const creature = level === undefined ? ANYONE.creature : { ...ANYONE.creature, level };
  const body = pool === 'wounds' ? { ...ANYONE, creature, maxWounds: most } : { ...ANYONE, creature, maxVigor: most };
  const pools = new VigorPools(body);
  pools[pool] = now;
  mend(pools, body);
  return pools[pool];
}

export const VIGOR_FUNCTIONS: readonly QuickFunction[] = [
  afterHit('WOUNDS_AFTER', 'wounds', 'Wound points after one hit.', [
    {
      says: 'A ×2 critical for 12 takes the last 5 vigor, then 7 wounds, then 2 more.',
      args: [28, 5, 12, 2],
      gives: [[19]],
    },
    { says: 'One fireball on two creatures.', args: [[[28], [20]], [[5], [30]], 12], gives: [[21], [20]] },
    { says: 'A punch on a creature with no vigor left.', args: [24, 0, 15, null, 'nonlethal'], gives: [[23]] },
  ]),
  afterHit('VIGOR_AFTER', 'vigor', 'Vigor after one hit.', [
    { says: 'Temporary vigor takes the first 5 of 7 damage.', args: [24, 10, 7, null, null, 5], gives: [[8]] },
  ]),
  afterHit('VIGOR_TEMP_AFTER', 'temp', 'Temporary vigor after one hit.', [
    { says: '4 damage comes off 7 temporary vigor.', args: [24, 6, 4, null, null, 7], gives: [[3]] },
  ]),
  cellFunction({
    id: 'WOUNDS_MAX',
    group,
    summary: 'Wound points for a Constitution score.',
    rules: ['wv.wound-points', 'wv.toughness'],
    params: [CON, orElse(whole('toughness_level', 'Its level, if it has Toughness.'), 0)],
    examples: [
      { says: 'A hardy dwarf.', args: [16], gives: [[32]] },
      { says: 'The same dwarf at level 5, with Toughness.', args: [16, 5], gives: [[37]] },
    ],
    run: woundPoints,
  }),
  cellFunction({
    id: 'WOUNDS_THRESHOLD',
    group,
    summary: 'The wound threshold for a Constitution score.',
    rules: ['wv.wound-points'],
    params: [CON],
    examples: [{ says: 'With Con 14, a creature is wounded at 14 wounds or fewer.', args: [14], gives: [[14]] }],
    run: (con) => con,
  }),
  cellFunction({
    id: 'VIGOR_MAX',
    group,
    summary: "Vigor from the average of a creature's Hit Dice. A flat bonus is ignored.",
    rules: ['wv.vigor'],
    params: [
      parameter('hit_dice', 'Hit Dice such as 5d10 or 2d8+1d10+3.', (cell, field) => {
        return readDiceCell(field, cell).hitDice ?? refuse(field, cell, 'dice such as 5d10');
      }),
      orElse(
        parameter('first_die_full', 'TRUE if its first Hit Die is from a PC class.', (cell, field) =>
          readYesNo(field, cell),
        ),
        false,
      ),
    ],
    examples: [
      { says: 'A monster.', args: ['20d10+260'], gives: [[110]] },
      { says: 'A fighter of level 5.', args: ['5d10', true], gives: [[32]] },
    ],
    run: averageVigor,
  }),
  cellFunction({
    id: 'WOUNDS_STATE',
    group,
    summary: 'Whether a creature is fine, wounded or dead.',
    rules: ['wv.wounded', 'wv.death'],
    params: [{ ...WOUNDS, zeroCounts: true }, whole('threshold', 'The wound threshold.', { min: 1 })],
    examples: [
      {
        says: 'Above the threshold, on it, and at 0.',
        args: [[[15], [14], [0]], 14],
        gives: [['fine'], ['wounded'], ['dead']],
      },
    ],
    run(wounds, threshold) {
      const pools = new VigorPools(ANYONE);
      pools.wounds = wounds;
      const state = conditions(pools, { ...ANYONE, con: threshold });
      return state & DEAD ? 'dead' : state & WOUNDED ? 'wounded' : 'fine';
    },
  }),
  cellFunction({
    id: 'WOUNDS_AFTER_HEAL',
    group,
    summary: 'Wound points after healing that is aimed at wounds.',
    rules: ['wv.healing', 'common.healing'],
    params: [
      WOUNDS,
      MAX_WOUNDS,
      parameter('dice', 'The dice of the effect, such as 6d6; or the caster level of a per-level one.', readDiceParts),
    ],
    examples: [
      { says: 'A 6d6 channel heals 6.', args: [13, 28, '6d6'], gives: [[19]] },
      { says: 'A heal spell at caster level 12 stops at the maximum.', args: [20, 28, 12], gives: [[28]] },
    ],
    run: (wounds, most, dice = []) =>
      healed('wounds', wounds, most, (pools, body) => heal(pools, body, 'wounds', countDice(dice))),
  }),
  cellFunction({
    id: 'VIGOR_AFTER_HEAL',
    group,
    summary: 'Vigor after healing that is aimed at vigor.',
    rules: ['wv.healing', 'common.healing'],
    params: [{ ...VIGOR, zeroCounts: true }, MAX_VIGOR, whole('amount', 'The healing as rolled.')],
    examples: [{ says: 'A cure for 13.', args: [4, 30, 13], gives: [[17]] }],
    run: (vigor, most, amount) => healed('vigor', vigor, most, (pools, body) => heal(pools, body, 'vigor', amount)),
  }),
  cellFunction({
    id: 'WOUNDS_AFTER_REST',
    group,
    summary: 'Wound points after nights of sleep or days of bed rest.',
    rules: ['wv.rest'],
    params: [
      WOUNDS,
      MAX_WOUNDS,
      orElse(whole('nights', 'How many nights or days. Blank is 1.'), 1),
      REST,
      orElse(whole('level', 'Its level, which bed rest needs.'), undefined),
    ],
    examples: [
      { says: 'A week of sleep.', args: [12, 28, 7], gives: [[19]] },
      { says: 'Two days in bed at level 6.', args: [12, 28, 2, 'bed', 6], gives: [[18]] },
    ],
    run(wounds, most, nights, kind, level) {
      if (kind === 'bed' && level === undefined) refuse('level', '', 'the level, since bed rest heals half of it');
      return healed('wounds', wounds, most, (pools, body) => rest(pools, body, nights, kind), level);
    },
  }),
  cellFunction({
    id: 'VIGOR_AFTER_REST',
    group,
    summary: 'Vigor after a night of sleep or a day of bed rest.',
    rules: ['wv.rest'],
    params: [{ ...VIGOR, zeroCounts: true }, MAX_VIGOR, REST],
    examples: [
      { says: 'A full night.', args: [4, 30], gives: [[30]] },
      { says: 'An ambush in the small hours.', args: [4, 30, 'interrupted'], gives: [[4]] },
    ],
    run: (vigor, most, kind) => healed('vigor', vigor, most, (pools, body) => rest(pools, body, 1, kind), 1),
  }),
];
