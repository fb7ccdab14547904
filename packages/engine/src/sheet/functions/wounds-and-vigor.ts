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
import type { QuickCall } from '../declaration.ts';
import { CON, MAX_WOUNDS, multiplier, orElse, parameter, whole, word, WOUNDS } from '../parameters.ts';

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

function afterHit(id: string, pool: 'wounds' | 'vigor' | 'temp'): QuickCall {
  return cellFunction({
    id,
    params: [
      WOUNDS,
      VIGOR,
      whole('damage', 'The damage that gets through, after DR, with a critical already multiplied.'),
      orElse(multiplier('multiplier', 'Marks a critical: 3 or x3. Blank or 1 is an ordinary hit.'), 1),
      orElse(word('kind', 'Blank, nonlethal, wounds (wounds only) or vigor (vigor only).', KINDS), 'lethal' as const),
      orElse(whole('temp', 'Temporary vigor.'), 0),
    ],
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

export const VIGOR_FUNCTIONS: readonly QuickCall[] = [
  afterHit('WOUNDS_AFTER', 'wounds'),
  afterHit('VIGOR_AFTER', 'vigor'),
  afterHit('VIGOR_TEMP_AFTER', 'temp'),
  cellFunction({
    id: 'WOUNDS_MAX',
    params: [CON, orElse(whole('toughness_level', 'Its level, if it has Toughness.'), 0)],
    run: woundPoints,
  }),
  cellFunction({
    id: 'WOUNDS_THRESHOLD',
    params: [CON],
    run: (con) => con,
  }),
  cellFunction({
    id: 'VIGOR_MAX',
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
    run: averageVigor,
  }),
  cellFunction({
    id: 'WOUNDS_STATE',
    params: [{ ...WOUNDS, zeroCounts: true }, whole('threshold', 'The wound threshold.', { min: 1 })],
    run(wounds, threshold) {
      const pools = new VigorPools(ANYONE);
      pools.wounds = wounds;
      const state = conditions(pools, { ...ANYONE, con: threshold });
      return state & DEAD ? 'dead' : state & WOUNDED ? 'wounded' : 'fine';
    },
  }),
  cellFunction({
    id: 'WOUNDS_AFTER_HEAL',
    params: [
      WOUNDS,
      MAX_WOUNDS,
      parameter('dice', 'The dice of the effect, such as 6d6; or the caster level of a per-level one.', readDiceParts),
    ],
    run: (wounds, most, dice = []) =>
      healed('wounds', wounds, most, (pools, body) => heal(pools, body, 'wounds', countDice(dice))),
  }),
  cellFunction({
    id: 'VIGOR_AFTER_HEAL',
    params: [{ ...VIGOR, zeroCounts: true }, MAX_VIGOR, whole('amount', 'The healing as rolled.')],
    run: (vigor, most, amount) => healed('vigor', vigor, most, (pools, body) => heal(pools, body, 'vigor', amount)),
  }),
  cellFunction({
    id: 'WOUNDS_AFTER_REST',
    params: [
      WOUNDS,
      MAX_WOUNDS,
      orElse(whole('nights', 'How many nights or days. Blank is 1.'), 1),
      REST,
      orElse(whole('level', 'Its level, which bed rest needs.'), undefined),
    ],
    run(wounds, most, nights, kind, level) {
      if (kind === 'bed' && level === undefined) refuse('level', '', 'the level, since bed rest heals half of it');
      return healed('wounds', wounds, most, (pools, body) => rest(pools, body, nights, kind), level);
    },
  }),
  cellFunction({
    id: 'VIGOR_AFTER_REST',
    params: [{ ...VIGOR, zeroCounts: true }, MAX_VIGOR, REST],
    run: (vigor, most, kind) => healed('vigor', vigor, most, (pools, body) => rest(pools, body, 1, kind), 1),
  }),
];
