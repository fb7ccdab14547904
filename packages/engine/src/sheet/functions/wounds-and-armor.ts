import { abilityModifier } from '../../creature/creature.ts';
import { readScore } from '../../creature/figures.ts';
import { readDiceCell } from '../../creature/level.ts';
import { readSize } from '../../roster/nature.ts';
import { isBlank } from '../../input/cell.ts';
import { readStrictly } from '../../input/cell-notes.ts';
import { refuse } from '../../input/refusal.ts';
import { Vocabulary } from '../../input/words.ts';
import { readDiceParts } from '../../ledger/amount.ts';
import { Hit } from '../../rules/common/hit.ts';
import { conditionNames } from '../../rules/conditions.ts';
import { DEFAULT_RULINGS } from '../../rules/switches.ts';
import { woundPoints, woundPointsWithoutCon } from '../../rules/wounds-and-armor/body.ts';
import { CARE, hitPointsFromRest } from '../../rules/wounds-and-armor/healing.ts';
import { picture } from '../../rules/wounds-and-armor/picture.ts';
import { tiredness } from '../../rules/wounds-and-armor/pools.ts';
import { meanDaysToHeal } from '../../rules/wounds-and-armor/recovery.ts';
import { minutesToBleedOut } from '../../rules/wounds-and-armor/turn.ts';
import { coupDeGraceParts, criticalWounds, resistWounds } from '../../rules/wounds-and-armor/wounds.ts';
import { cellFunction } from '../cell-function.ts';
import type { QuickCall } from '../declaration.ts';
import { CON, MAX_WOUNDS, multiplier, orElse, parameter, whole, word, WOUNDS } from '../parameters.ts';

const CARES = new Vocabulary(['treated', 'untreated']);

const RESISTANCE = orElse(
  whole('resistance', 'The DR or energy resistance that applies, as printed. It divides the wounds.'),
  0,
);
const HP = { ...whole('hp', 'Current hit points.', { min: -10_000 }), zeroCounts: true };
const MAX_HP = whole('max_hp', 'Maximum hit points.', { min: 1 });
const LOST = whole('wounds_lost', 'Wound points lost.');

/** The dead take no damage. */
function afterWounds(wounds: number, unresisted: number, resistance: number): number {
  return wounds <= 0 ? wounds : wounds - resistWounds(unresisted, resistance, DEFAULT_RULINGS);
}

export const ARMOR_FUNCTIONS: readonly QuickCall[] = [
  cellFunction({
    id: 'WAR_WOUNDS_MAX',
    params: [
      parameter('con', 'The Constitution score, or a dash for none.', (cell, field) => {
        if (isBlank(cell)) refuse(field, '', 'a Constitution score, or a dash for none');
        return readStrictly(field, cell, readScore);
      }),
      orElse(
        parameter('size', 'Fine to Colossal. Blank is Medium.', (cell, field) => readSize(field, cell)),
        'Medium' as const,
      ),
      orElse(
        parameter(
          'hit_dice',
          'Needed only without a Con score: 4d12, or 4.',
          (cell, field) => readDiceCell(field, cell).count,
        ),
        undefined,
      ),
    ],
    run: (con, size, level) =>
      con === null
        ? woundPointsWithoutCon(level ?? refuse('hit_dice', '', 'Hit Dice, which a creature without Con needs'))
        : woundPoints(con, size),
  }),
  cellFunction({
    id: 'WAR_WOUNDS_AFTER',
    params: [
      WOUNDS,
      parameter(
        'dice',
        'The damage dice, unmultiplied: 2d6+3, 1d6 plus 2d6, or a count.',
        (cell, field) => readDiceParts(cell) ?? refuse(field, '', 'dice such as 2d6, or a count'),
      ),
      orElse(multiplier('multiplier', "The weapon's multiplier. Blank is 2."), 2),
      RESISTANCE,
    ],
    run: (wounds, dice, times, resistance) =>
      afterWounds(
        wounds,
        dice.reduce((sum, { count, extra }) => sum + criticalWounds(count, extra, times, DEFAULT_RULINGS), 0),
        resistance,
      ),
  }),
  cellFunction({
    id: 'WAR_STATE',
    params: [HP, MAX_HP],
    run: (hp, maxHp) => (hp <= 0 ? 'unconscious' : (conditionNames(tiredness(hp, maxHp))[0] ?? 'fine')),
  }),
  cellFunction({
    id: 'WAR_COUP_DE_GRACE',
    params: [
      WOUNDS,
      whole('damage', "The weapon's damage, with ability and enhancement bonuses and without extra dice."),
      orElse(parameter('extra_dice', 'Sneak attack, flaming and the like: 2d6, or a count.', readDiceParts), undefined),
      RESISTANCE,
      orElse(
        multiplier(
          'subdual_multiplier',
          "For a subdual blow, the weapon's multiplier, which is then all that it deals.",
        ),
        0,
      ),
    ],
    run(wounds, damage, extra = [], resistance, subdual) {
      if (damage === 0 && subdual === 0) refuse('damage', '', "the weapon's damage");
      const hit = new Hit();
      hit.parts = [{ type: 'weapon', amount: damage }];
      hit.dice = extra.map((part) => ({ ...part, extra: true }));
      hit.nonlethal = subdual > 0;
      hit.multiplier = subdual;
      return afterWounds(
        wounds,
        coupDeGraceParts(hit).reduce((sum, part) => sum + part.amount, 0),
        resistance,
      );
    },
  }),
  cellFunction({
    id: 'WAR_BLEED_MINUTES',
    params: [WOUNDS, whole('bleed', 'Wounds lost a minute: the number of wounding hits since first aid.')],
    run: (wounds, bleed) => (wounds <= 0 ? 0 : bleed === 0 ? 'never' : minutesToBleedOut(wounds, bleed)),
  }),
  cellFunction({
    id: 'WAR_PICTURE',
    params: [LOST, MAX_WOUNDS],
    run: (lost, most) => picture(lost, most).text,
  }),
  cellFunction({
    id: 'WAR_HP_AFTER_REST',
    params: [HP, MAX_HP, whole('roll', 'The Hit Die as rolled.', { min: 1, max: 20 }), CON],
    run(hp, maxHp, roll, con) {
      if (hp > maxHp) refuse('hp', hp, `at most max_hp, ${maxHp}`);
      return Math.min(maxHp, Math.max(0, hp) + hitPointsFromRest(roll, abilityModifier(con)));
    },
  }),
  cellFunction({
    id: 'WAR_RECOVERY_WEEKS',
    params: [LOST, CON, orElse(word('care', 'treated (the default) or untreated.', CARES), 'treated' as const)],
    run(lost, con, care) {
      const days = meanDaysToHeal(lost, abilityModifier(con), care);
      return days === null ? 'never' : days / CARE.treated.days;
    },
  }),
];
