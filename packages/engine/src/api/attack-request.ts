import { parseAttacks } from '../roster/attack.ts';
import type { Weapon } from '../creature/creature.ts';
import { BONUS, readText, readWhole, readYesNo } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { counted } from '../input/words.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Member } from '../ledger/member.ts';
import { findWeapon, weaponsOf } from '../ledger/source.ts';
import { featFor, mayPower, powered } from '../mechanics/power-attack.ts';
import { readyWeapon } from '../rules/action/ready.ts';
import { swingOf, swingsNow, type Swing } from '../rules/attack/swing.ts';
import { checkKeys } from './input.ts';
import type { Rolls } from './rolling.ts';

/** One swing, or a full attack. */
export interface AttackRequest extends Rolls {
  /** A name in the roster. Its conditions and effects change the rolls. Leave it out for a trap or the like. */
  readonly attacker?: string;
  readonly target: string;
  /**
   * One of the attacker's weapons, by name or by index in its `weapons`; the first if not given.
   * Or any attack written out: `longsword +5 (1d8+2/19-20)`.
   */
  readonly weapon?: string | number;
  /** Every swing of the full attack that `weapon` belongs to, as far as conditions allow and until the target falls. */
  readonly full?: boolean;
  /** One more swing at the best bonus in a full attack, as from Rapid Shot. Haste gives its own. */
  readonly extraSwing?: boolean;
  /** For one swing: its attack bonus before conditions and effects. The weapon's first if not given. */
  readonly bonus?: number;
  /** For flanking, Power Attack, cover and the like. */
  readonly attackBonus?: number;
  /** It is multiplied on a critical. */
  readonly damageBonus?: number;
  /** False leaves out dice marked `precision` or `sneak attack`. */
  readonly precision?: boolean;
  /**
   * For one swing: a player's total, in place of the d20. It and the rest of that player's `rolls` are taken to include
   * all of the attacker's own bonuses.
   */
  readonly total?: number;
  readonly flatFooted?: boolean;
  /** The target tries to block, where the rule set has it. */
  readonly block?: boolean;
  readonly coupDeGrace?: boolean;
  /** With Power Attack or Deadly Aim, whichever suits the weapon. An effect of that name keeps it on. */
  readonly powerAttack?: boolean;
  /** Who stands where a miss or graze would go, where the rule set has it. */
  readonly bystander?: string;
}

// prettier-ignore
const KEYS = [
  'attacker', 'target', 'weapon', 'full', 'extraSwing', 'bonus', 'attackBonus', 'damageBonus', 'precision', 'total',
  'flatFooted', 'powerAttack', 'block', 'coupDeGrace', 'bystander', 'rolls', 'seed', 'pay',
];

/** The weapon, and the full attack that it is part of. */
function chooseWeapon(attacker: Member | undefined, choice: AttackRequest['weapon'] = 0): [Weapon, readonly Weapon[]] {
  const text = typeof choice === 'number' ? '' : readText('weapon', choice);
  if (/\(.*\d/.test(text)) {
    const [attack = []] = parseAttacks(text, 'weapon');
    return [attack[0] ?? refuse('weapon', text, 'an attack that deals damage'), attack];
  }
  if (!attacker) refuse('weapon', text, 'an attacker, or an attack such as "longsword +5 (1d8+2)"');
  const weapons = weaponsOf(attacker);
  if (!text && weapons.length === 0)
    refuse(`${attacker.name}'s Attack`, '', 'an attack in the roster, such as "longsword +5 (1d8+2)"');
  const weapon = text
    ? findWeapon(attacker, text, 'weapon')
    : (weapons[Number(choice)] ?? refuse('weapon', choice, `an index from 0 to ${weapons.length - 1}`));
  return [weapon, attacker.body.creature.attacks.find((attack) => attack.includes(weapon))!];
}

function chooseSwings(attacker: Member | undefined, request: AttackRequest): Swing[] {
  const [weapon, attack] = chooseWeapon(attacker, request.weapon);
  const extra = readYesNo('extraSwing', request.extraSwing);
  if (!readYesNo('full', request.full)) {
    if (extra) refuse('extraSwing', true, '"full" as well', { code: 'contradiction' });
    return [swingOf(attacker, readyWeapon(weapon), readWhole('bonus', request.bonus ?? weapon.bonuses[0], BONUS))];
  }
  const swings = swingsNow(attacker, attack, extra);
  const single = (['bonus', 'total', 'coupDeGrace'] as const).find((key) => (request[key] ?? false) !== false);
  if (single)
    refuse(single, request[single], `one swing, and not a full attack of ${counted(swings.length, 'swing')}`, {
      code: 'contradiction',
    });
  // One whom this turn's cost has felled was staggered when it swung.
  return swings.length > 0 ? swings : [swingOf(attacker, readyWeapon(weapon), weapon.bonuses[0])];
}

function withPower(swing: Swing, attacker: Member | undefined): Swing {
  const weapon = swing.action.weapon!;
  if (attacker?.body.creature.attacks.flat().some((it) => mayPower(attacker.body.creature, it)))
    return powered(swing, attacker.body.creature);
  return refuse('powerAttack', true, `an attacker with a Base Attack and ${featFor(weapon)} in the roster`, {
    code: 'not-allowed',
  });
}

export function readAttack(ledger: Ledger, request: AttackRequest) {
  checkKeys('attack', request, KEYS);
  const named = (key: 'attacker' | 'bystander') =>
    request[key] ? ledger.names.one(readText(key, request[key]), key) : undefined;
  const attacker = named('attacker');
  const swings = chooseSwings(attacker, request).map((swing) =>
    readYesNo('powerAttack', request.powerAttack) ? withPower(swing, attacker) : swing,
  );
  const attackBonus = readWhole('attackBonus', request.attackBonus, BONUS);
  const damageBonus = readWhole('damageBonus', request.damageBonus, BONUS);
  return {
    attacker,
    swings,
    target: ledger.names.one(readText('target', request.target), 'target'),
    bystander: named('bystander'),
    attackBonus,
    damageBonus,
    precision: readYesNo('precision', request.precision ?? true),
    total: request.total === undefined ? undefined : readWhole('total', request.total, BONUS),
    flatFooted: readYesNo('flatFooted', request.flatFooted),
    block: readYesNo('block', request.block),
    coupDeGrace: readYesNo('coupDeGrace', request.coupDeGrace),
  };
}
