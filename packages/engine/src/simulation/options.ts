import type { CreatureAction } from '../creature/consequence.ts';
import type { Effect } from '../creature/effect.ts';
import { mean } from '../dice/index.ts';
import { makeSwing } from '../fight/turn.ts';
import type { ActionPart, Delivery } from '../rules/action/part.ts';
import { ReadyAction, useAction } from '../rules/action/run.ts';
import { whatEnergyDoes } from '../rules/common/life-energy.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { Appraisal } from './appraisal.ts';
import type { Combatant } from './combatant.ts';
import type { Field } from './field.ts';

/** Foes in an area, unless the action says how many. */
const FOES_IN_AN_AREA = 3;

/** One way to use an action. Where it can choose its pool, each choice is an option of its own. */
export interface Option {
  readonly action: CreatureAction;
  readonly ready: ReadyAction;
  readonly delivery: Delivery;
  /** How many it reaches. */
  readonly reach: number;
}

export interface Assault extends Option {
  readonly appraisal: Appraisal;
  /** It is energy that stops when vigor runs out. */
  readonly vigorOnly: boolean;
}

export interface Cure extends Option {
  readonly part: ActionPart;
  /** What the part gives on average. */
  readonly points: number;
  /** The allies whom its energy heals. */
  readonly patients: readonly Combatant[];
}

export interface Boon extends Option {
  /** Absent for one that gives temporary points alone. */
  readonly effect: Effect | undefined;
  /** The allies who may get it, those who gain most from it first. */
  readonly recipients: readonly Combatant[];
}

/** What a creature can do with one kind of action. */
export interface Options {
  readonly assaults: readonly Assault[];
  readonly cures: readonly Cure[];
  readonly boons: readonly Boon[];
}

export function appraiseFullAttack(rules: CombatRules, field: Field, { entrant, delivery }: Combatant): Appraisal {
  return field.appraise((target, chance) => {
    const flatFooted = target.flatFooted === true;
    for (const swing of entrant.swings) makeSwing(rules, target, swing, flatFooted, delivery, chance);
  });
}

function isEnergy({ consequence: { event } }: ActionPart): boolean {
  return event === 'heal' || event === 'negative';
}

function effectOn({ body }: Combatant, energy: ActionPart) {
  return whatEnergyDoes(body.creature, energy.consequence.event === 'heal' ? 'positive' : 'negative');
}

function assaultOf(rules: CombatRules, field: Field, { body, side }: Combatant, option: Option): Assault[] {
  const { action, ready, delivery } = option;
  const allEnergy = ready.parts.every(isEnergy);
  const harms = (foe: Combatant) => foe.side !== side && ready.parts.some((part) => effectOn(foe, part) === 'harms');
  if (action.self || (allEnergy ? !field.combatants.some(harms) : action.helps)) return [];
  const appraisal = field.appraise((target, chance) =>
    useAction(rules, ready, { body, pools: rules.fresh(body) }, [target], delivery, chance),
  );
  const vigorOnly = rules.choosesPool && !delivery.atWounds && allEnergy;
  return [{ ...option, reach: action.targets ?? (action.area ? FOES_IN_AN_AREA : 1), appraisal, vigorOnly }];
}

function cureOf(rules: CombatRules, allies: readonly Combatant[], option: Option): Cure[] {
  const { action, ready, delivery } = option;
  const part = ready.parts.find(isEnergy);
  if (!part || (!action.helps && !ready.parts.every(isEnergy))) return [];
  const patients = allies.filter((ally) => effectOn(ally, part) === 'heals');
  const points = part.countsDice(rules, delivery) ? part.dice!.count : Math.round(mean(part.dice!));
  return patients.length > 0 ? [{ ...option, part, points, patients }] : [];
}

function mightOf({ entrant }: Combatant): number {
  return entrant.swings.reduce((sum, { strike }) => sum + mean(strike.rolls[0]!.plain), 0);
}

function boonOf(user: Combatant, allies: readonly Combatant[], option: Option): Boon[] {
  const { helps, consequences } = option.action;
  const [effect] = consequences.flatMap((it) => (it.event === 'effect' && it.effect.summary ? it.effect : []));
  if (!helps || option.delivery.atWounds || !(effect ?? consequences.some(({ event }) => event === 'temp'))) return [];
  const sharpens = effect?.changes.extraAttack || effect?.changes.bonuses.some(({ to }) => /attack|damage/.test(to));
  const gain = sharpens ? mightOf : (ally: Combatant) => Number(ally === user);
  return [{ ...option, effect, recipients: allies.toSorted((one, other) => gain(other) - gain(one)) }];
}

/** Those without a limit come first, so that they are chosen over one that does no more. */
export function optionsOf(
  rules: CombatRules,
  field: Field,
  user: Combatant,
  actions: readonly CreatureAction[],
): Options {
  const ways = actions
    .toSorted((one, other) => Number(one.uses !== undefined) - Number(other.uses !== undefined))
    .flatMap((action) => {
      const ready = new ReadyAction(action);
      const atWounds = { ...user.delivery, atWounds: true };
      const chooses = ready.parts.some((part) => part.countsDice(rules, atWounds));
      const reach = action.targets ?? (action.area ? Infinity : 1);
      return [user.delivery, ...(chooses ? [atWounds] : [])].map((delivery) => ({ action, ready, delivery, reach }));
    });
  const alliesFor = ({ action }: Option) => (action.self ? [user] : user.side.members);
  return {
    assaults: ways.flatMap((way) => assaultOf(rules, field, user, way)),
    cures: ways.flatMap((way) => cureOf(rules, alliesFor(way), way)),
    boons: ways.flatMap((way) => boonOf(user, alliesFor(way), way)),
  };
}
