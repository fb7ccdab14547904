import type { Consequence, CreatureAction } from '../creature/consequence.ts';
import type { Effect } from '../creature/effect.ts';
import { mean } from '../dice/index.ts';
import { isEnergy, mayAimAtWounds } from '../rules/action/part.ts';
import { readyAction } from '../rules/action/ready.ts';
import { fullAttack, useAction } from '../rules/action/use.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { whatEnergyDoes } from '../rules/common/life-energy.ts';
import type { Pools } from '../rules/common/pools.ts';
import { mostUses } from '../rules/effects/uses.ts';
import { fighterOf, type Fighter } from '../rules/rule-set.ts';
import { Appraisal } from './appraisal.ts';
import type { Combatant } from './combatant.ts';
import type { Field } from './field.ts';

/** Foes in an area, unless the action says how many. */
export const FOES_IN_AN_AREA = 3;

/** One way to use an action. Where it can choose its pool, each choice is an option of its own. */
export interface Option {
  readonly action: CreatureAction;
  readonly atWounds: boolean;
  /** How many it reaches. */
  readonly reach: number;
}

export interface Assault extends Option {
  readonly appraisal: Appraisal;
  /** It is energy that stops when vigor runs out. */
  readonly vigorOnly: boolean;
}

export interface Cure extends Option {
  /** What it gives on average. */
  readonly points: number;
  /** The allies whom its energy heals. */
  readonly patients: readonly Combatant[];
}

export interface Boon extends Option {
  /** Absent for one that gives temporary points alone. */
  readonly effect: Effect | undefined;
  /** The allies who may get it. */
  readonly recipients: readonly Combatant[];
}

/** What a creature can do with one kind of action. */
export interface Options {
  readonly assaults: readonly Assault[];
  readonly cures: readonly Cure[];
  readonly boons: readonly Boon[];
}

export function appraiseFullAttack({ body }: Fighter, swings: readonly Swing[], pools?: Pools): Appraisal {
  return new Appraisal((target, chance) =>
    fullAttack(swings, target, { chance, user: fighterOf(body, pools), precision: true }),
  );
}

function effectOn({ body }: Combatant, { event }: Consequence) {
  return whatEnergyDoes(body.creature, event === 'heal' ? 'positive' : 'negative');
}

function assaultOf(field: Field, { body, side, turnOf }: Combatant, option: Option): Assault[] {
  const { action, atWounds } = option;
  const allEnergy = action.consequences.every(isEnergy);
  const harms = (foe: Combatant) =>
    foe.side !== side && action.consequences.some((it) => effectOn(foe, it) === 'harms');
  if (action.self || (allEnergy ? !field.combatants.some(harms) : action.helps)) return [];
  const appraisal = new Appraisal((target, chance) =>
    useAction(action, [target], { chance, user: fighterOf(body), moment: { turnOf, count: undefined } }, atWounds),
  );
  const vigorOnly = body.rules.drain !== undefined && !atWounds && allEnergy;
  return [{ ...option, reach: action.targets ?? (action.area ? FOES_IN_AN_AREA : 1), appraisal, vigorOnly }];
}

function cureOf(allies: readonly Combatant[], option: Option): Cure[] {
  const { action, atWounds } = option;
  const part = readyAction(action, atWounds).parts.find(({ consequence }) => isEnergy(consequence));
  if (!part || (!action.helps && !action.consequences.every(isEnergy))) return [];
  const patients = allies.filter((ally) => effectOn(ally, part.consequence) === 'heals');
  const points = part.atWounds ? part.dice!.count : Math.round(mean(part.dice!));
  return patients.length > 0 ? [{ ...option, points, patients }] : [];
}

function boonOf(allies: readonly Combatant[], option: Option): Boon[] {
  const { helps, consequences } = option.action;
  const [effect] = consequences.flatMap((it) => (it.event === 'effect' && it.effect.summary ? it.effect : []));
  if (!helps || option.atWounds || !(effect ?? consequences.some(({ event }) => event === 'temp'))) return [];
  return [{ ...option, effect, recipients: allies }];
}

/** Those without a limit come first, so that they are chosen over one that does no more. */
export function optionsOf(field: Field, user: Combatant, actions: readonly CreatureAction[]): Options {
  const ways = actions
    .toSorted((one, other) => Number(mostUses(one) < Infinity) - Number(mostUses(other) < Infinity))
    .flatMap((action) => {
      const chooses = user.body.rules.drain && action.consequences.some(mayAimAtWounds);
      const reach = action.targets ?? (action.area ? Infinity : 1);
      return (chooses ? [false, true] : [false]).map((atWounds) => ({ action, atWounds, reach }));
    });
  const alliesFor = ({ action }: Option) => (action.self ? [user] : user.side.members);
  return {
    assaults: ways.flatMap((way) => assaultOf(field, user, way)),
    cures: ways.flatMap((way) => cureOf(alliesFor(way), way)),
    boons: ways.flatMap((way) => boonOf(alliesFor(way), way)),
  };
}
