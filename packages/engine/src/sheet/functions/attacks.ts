import { SuppliedChance, Unrolled } from '../../chance/supplied.ts';
import { parseAttacks } from '../../roster/attack.ts';
import { readCreature } from '../../roster/row.ts';
import { BONUS, readWhole, readYesNo } from '../../input/cell.ts';
import { remembered } from '../../input/remembered.ts';
import { plain } from '../../input/words.ts';
import { aim } from '../../rules/action/pipeline.ts';
import { readyWeapon } from '../../rules/action/ready.ts';
import { nameOutcome } from '../../rules/attack/outcome.ts';
import { bodyOf, fighterOf } from '../../rules/rule-set.ts';
import { readRuleSet } from '../../rules/rule-sets.ts';
import { DEFAULT_RULINGS } from '../../rules/switches.ts';
import { SCATTER, strayHits } from '../../rules/wounds-and-armor/stray.ts';
import { cellFunction } from '../cell-function.ts';
import type { QuickCall } from '../declaration.ts';
import { orElse, parameter, whole } from '../parameters.ts';

const D20 = { min: 1, max: 20 };
const ARMOR_CLASS = { ...BONUS, min: 1 };
const ROLL = whole('roll', 'The natural d20.', D20);
const ATTACK_BONUS = whole('bonus', 'The attack bonus.', BONUS);
const AC = whole('ac', "The target's AC.", ARMOR_CLASS);
const THREAT = orElse(
  parameter('threat', 'The lowest natural roll that threatens: 19, or "19-20". Blank is 20.', (cell, field) =>
    readWhole(field, typeof cell === 'string' ? plain(cell).replace(/-\s*20\s*$/, '') : cell, { min: 2, max: 20 }),
  ),
  20,
);
const CONFIRM = orElse(whole('confirm_roll', 'The natural d20 to confirm a threat.', D20), undefined);

/** A cell function is given numbers without a creature or a weapon, so the rules see plain ones. */
const ANYONE = readCreature({ name: 'It', con: 10, hp: 1, maxVigor: 1 });

const targetOf = remembered((key) => {
  const [rules, ac, touch, flatFooted] = key.split(' ');
  const body = bodyOf(readRuleSet(rules), DEFAULT_RULINGS, { ...ANYONE, ac: Number(ac), touch: Number(touch) });
  return fighterOf(body, undefined, flatFooted === 'true');
});

const weaponOf = remembered((threat) =>
  readyWeapon({ ...parseAttacks('sword +0 (1)')[0]![0]!, threat: Number(threat) }),
);

function outcome(natural: number, bonus: number, against: string, threat: number, confirm: number | undefined) {
  const [target, action] = [targetOf(against), weaponOf(String(threat))];
  const swing = { action, bonus, modifier: 0, damageBonus: 0 };
  const context = { chance: new SuppliedChance(confirm === undefined ? [] : [confirm]) };
  try {
    return nameOutcome(swing, action, natural, target, aim(swing, action, natural, target, context), context);
  } catch (thrown) {
    if (thrown instanceof Unrolled) return 'roll to confirm';
    throw thrown;
  }
}

export const ATTACK_FUNCTIONS: readonly QuickCall[] = [
  cellFunction({
    id: 'WOUNDS_ATTACK',
    params: [ROLL, ATTACK_BONUS, AC, THREAT, CONFIRM],
    run: (natural, bonus, ac, threat, confirm) => outcome(natural, bonus, `wv ${ac} ${ac}`, threat, confirm),
  }),
  cellFunction({
    id: 'WAR_ATTACK',
    params: [
      ROLL,
      ATTACK_BONUS,
      AC,
      whole('touch', "The target's touch AC.", ARMOR_CLASS),
      THREAT,
      CONFIRM,
      orElse(
        parameter(
          'flat_footed',
          'TRUE if the target is flat-footed or helpless. Give its AC as it then stands.',
          (cell, field) => readYesNo(field, cell),
        ),
        false,
      ),
    ],
    run: (natural, bonus, ac, touch, threat, confirm, surprised) =>
      outcome(natural, bonus, `war ${ac} ${touch} ${surprised}`, threat, confirm),
  }),
  cellFunction({
    id: 'WAR_SCATTER',
    params: [whole('roll', 'The d8.', { min: 1, max: SCATTER.length })],
    run: (roll) => SCATTER[roll - 1] ?? '',
  }),
  cellFunction({
    id: 'WAR_STRAY',
    params: [ROLL, ATTACK_BONUS, whole('flat_footed_ac', "The bystander's flat-footed AC.", ARMOR_CLASS)],
    run: (natural, bonus, ac) => (strayHits(natural, bonus, ac) ? 'hit' : 'miss'),
  }),
];
