import type { Chance } from '../../chance/chance.ts';
import { D20, die } from '../../dice/index.ts';
import { isImmuneToCriticals } from '../common/defences.ts';
import { COMMON } from '../common/wording.ts';
import type { CombatRules, RuleSet } from '../rule-set.ts';
import type { Rulings } from '../switches.ts';
import type { Trace } from '../trace.ts';
import { grazes, SCATTER, STRAY_PENALTY, strayHits } from '../wounds-and-armor/stray.ts';
import { WAR } from '../wounds-and-armor/wording.ts';
import { asTotals, naturalBehind } from './players-total.ts';
import type { Strike } from './strike.ts';
import { armorClass, attackModifier, damageModifier, land, swing, type Fighter } from './swing.ts';
import { CRITICAL, HIT, MISS } from './to-hit.ts';

export type AttackOutcome = 'miss' | 'clean miss' | 'graze' | 'stray' | 'hit' | 'threat' | 'critical' | 'coup de grace';

export interface Attack {
  /** Absent for a trap, or anyone else who is not in the roster. */
  readonly attacker: Fighter | undefined;
  readonly target: Fighter;
  readonly bystander: Fighter | undefined;
  readonly strike: Strike;
  readonly bonus: number;
  /** What the situation adds, beside the attacker's state. */
  readonly attackBonus: number;
  readonly damageBonus: number;
  /** A player's total, which stands for the d20 and all of the attacker's own bonuses. */
  readonly total: number | undefined;
  readonly flatFooted: boolean;
  readonly coupDeGrace: boolean;
}

export interface Resolved {
  readonly outcome: AttackOutcome;
  /** Who takes the strike's hit. */
  readonly struck?: Fighter;
  /** The d8 of a graze. */
  readonly scatter?: number;
}

function landed(rules: CombatRules, struck: Fighter, { hit }: Strike, trace?: Trace): Resolved {
  if (hit.threat && isImmuneToCriticals(struck.pools, hit)) trace?.cite(COMMON.idleThreat);
  if (!rules.multiplies(struck.pools, struck.body, hit)) return { outcome: 'hit', struck };
  // Surprise needs no confirming; nor does subdual damage, but that never gets past being a threat.
  const sure = hit.critical || !rules.confirms(struck.pools, struck.body, hit);
  return { outcome: sure && (hit.critical || !hit.nonlethal) ? 'critical' : 'threat', struck };
}

function missed(
  rules: RuleSet,
  attack: Attack,
  natural: number,
  bonus: number,
  chance: Chance,
  trace?: Trace,
): Resolved {
  const { target, strike, flatFooted } = attack;
  const { ranged } = strike.weapon;
  if (target.body.creature.touch === undefined) {
    trace?.cite(WAR.unknownMiss);
    return { outcome: 'miss' };
  }
  const touchAc = armorClass(rules, target, { touch: true, ranged }, flatFooted);
  if (!grazes(natural, bonus, touchAc)) {
    trace?.cite(WAR.cleanMiss, ranged);
    return { outcome: 'clean miss' };
  }
  trace?.cite(WAR.graze, touchAc);
  const scatter = chance.total('find where the graze goes', die(SCATTER.length));
  trace?.cite(WAR.scatter, SCATTER[scatter - 1] ?? '');
  return { outcome: 'graze', scatter };
}

/** Whether the rule set has its own coup de grace, which rolls the weapon's damage alone, in place of the core one. */
export function hasOwnCoupDeGrace(rules: Pick<RuleSet, 'events'>): boolean {
  return rules.events.some((event) => event.name === 'coup de grace');
}

/** One attack from its first die to its last, as a GM would run it. It changes no pools. */
export function resolveAttack(
  rules: RuleSet,
  rulings: Rulings,
  attack: Attack,
  chance: Chance,
  trace?: Trace,
): Resolved {
  const { attacker, target, bystander, strike } = attack;
  const { weapon, hit } = strike;
  const modifier = attacker ? attackModifier(rules, attacker, weapon.ranged) : 0;
  const { total } = attack;
  const damageBonus =
    attack.damageBonus + (attacker && total === undefined ? damageModifier(rules, attacker, weapon.ranged) : 0);

  if (attack.coupDeGrace || !hit.attackRoll) {
    trace?.cite(COMMON.automatic);
    if (attack.coupDeGrace && hasOwnCoupDeGrace(rules)) strike.rollDamage(false, damageBonus, chance, trace);
    else land(rules, target, strike, attack.coupDeGrace ? CRITICAL : HIT, damageBonus, chance, trace);
    return { outcome: attack.coupDeGrace ? 'coup de grace' : 'hit', struck: target };
  }

  const added = attack.attackBonus + (total === undefined ? modifier : 0);
  if (added !== 0) trace?.cite(COMMON.modifier, 'its attack', added);
  let own = attack.bonus + modifier;
  let natural: number;
  if (total === undefined) natural = chance.total('attack', D20);
  else {
    const ac = armorClass(rules, target, weapon, attack.flatFooted);
    natural = naturalBehind(total, own, ac - attack.attackBonus, weapon.threat, chance);
    own = total - natural;
    chance = asTotals(chance, own);
  }
  const bonus = own + attack.attackBonus;
  if (swing(rules, target, strike, natural, bonus, damageBonus, attack.flatFooted, chance, trace) !== MISS)
    return landed(rules, target, strike, trace);
  if (!rules.strays) return { outcome: 'miss' };

  const miss = missed(rules, attack, natural, bonus, chance, trace);
  if (!bystander) return miss;
  const ac = armorClass(rules, bystander, weapon, true);
  const strays = strayHits(natural, bonus, ac);
  trace?.cite(WAR.stray, bystander.body.creature.name, natural + bonus - STRAY_PENALTY, ac, strays);
  if (!strays) return miss;
  hit.surprise = rulings['stray-surprise'] === 'on';
  hit.block = false;
  land(rules, bystander, strike, HIT, damageBonus, chance, trace);
  return { ...miss, outcome: 'stray', struck: bystander };
}
