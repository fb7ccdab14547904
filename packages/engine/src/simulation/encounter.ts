import type { Chance } from '../chance/chance.ts';
import { SeededChance } from '../chance/seeded.ts';
import { rollDice, rollDie, seededRandom, type Random } from '../dice/index.ts';
import type { Entrant } from '../fight/entrant.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import type { ReadySwing } from '../fight/swings.ts';
import { actionTypeFor, deal, toHit } from '../fight/turn.ts';
import { useAction } from '../rules/action/run.ts';
import type { Fighter } from '../rules/attack/swing.ts';
import { hits, isOffGuard } from '../rules/attack/to-hit.ts';
import { forbidding, type ActionType } from '../rules/conditions.ts';
import { beginTurn } from '../rules/effects/effects.ts';
import { canUse } from '../rules/effects/uses.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import { bleedOut } from './aftermath.ts';
import type { Combatant, Side } from './combatant.ts';
import { Field } from './field.ts';
import { FULL_ATTACK, Policy, proofAgainstWeapons, type Choice } from './policy.ts';
import type { Scribe } from './scribe.ts';
import type { Targeting } from './targeting.ts';

export interface Tactics {
  readonly targeting: Targeting;
  /** Nobody starts flat-footed. */
  readonly ready: boolean;
  /** As in an exact duel, fighters swing even where it is hopeless, and nothing counts after the last blow. */
  readonly duel?: boolean;
  /** A side that has a day to get through, and the share of its fights that lie ahead. It leaves one that is hopeless. */
  readonly pacing?: { readonly side: string; readonly ahead: number };
}

/** A choice takes about as long as this many swings. */
const WORK_OF_A_CHOICE = 5;

function isWaiting({ pools }: Fighter): boolean {
  return pools.effects.length > 0 && pools.effects.some(({ rounds }) => rounds === 0);
}

/** An ally who is standing fights the same foe hand to hand. */
function flanks(attacker: Combatant, foe: Combatant): boolean {
  return attacker.side.members.some(
    (ally) => ally !== attacker && ally.foe === foe && !ally.out && ally.swings[0]?.strike.weapon.ranged === false,
  );
}

function isPrecise(attacker: Combatant, { strike }: ReadySwing, foe: Combatant): boolean {
  return isOffGuard(foe.conditions, foe.flatFooted) || (!strike.weapon.ranged && flanks(attacker, foe));
}

/** Fights one encounter again and again. */
export class Encounter {
  readonly field: Field;
  /** By each combatant's place. */
  readonly policies: readonly Policy[];
  /** Of the last fight, if it was no draw. */
  winner: Side | undefined;
  /** Swings and turns so far, as a measure of time spent. */
  work = 0;
  readonly #rules: CombatRules;
  readonly #tactics: Tactics;
  #random: Random = seededRandom(0);
  #chance: Chance = new SeededChance(this.#random);
  #scribe: Scribe | undefined;
  /** Someone has an effect that ends when a turn begins. */
  #anyWaiting = false;
  readonly #waitsAtFirst: boolean;
  readonly #paced: Side | undefined;

  constructor(rules: CombatRules, entrants: readonly Entrant[], tactics: Tactics) {
    this.#rules = rules;
    this.#tactics = { targeting: tactics.targeting, ready: tactics.ready, duel: tactics.duel === true };
    this.field = new Field(rules, entrants);
    this.#waitsAtFirst = entrants.some(isWaiting);
    const { pacing } = tactics;
    this.#paced = this.field.sides.find(({ name }) => name === pacing?.side);
    this.policies = this.field.combatants.map(
      (it) => new Policy(rules, this.field, it, it.side === this.#paced ? pacing!.ahead : 0),
    );
    for (const side of this.field.sides) {
      // Where nobody has a weapon, no foe stands out.
      if (!side.members.some(({ entrant }) => entrant.swings.length > 0)) continue;
      const quarry = proofAgainstWeapons(this.field, this.policies, side);
      for (const { place } of side.members) this.policies[place]!.quarry = quarry;
    }
  }

  /** The fights that follow depend on the seed alone, whether or not a scribe writes them down. */
  seed(seed: number | string, scribe?: Scribe): void {
    this.#random = seededRandom(seed);
    this.#chance = new SeededChance(this.#random);
    this.#scribe = scribe;
  }

  /** Runs one fight and returns its length in rounds. The combatants stay as it left them. */
  fight(): number {
    const { field } = this;
    const { order } = field;
    field.begin(!this.#tactics.ready, this.#random);
    this.#scribe?.initiative(order);
    this.#anyWaiting = this.#waitsAtFirst;
    this.work += order.length;
    let round = 0;
    while (field.sidesStanding > 1 && round < FIGHT_LIMITS.rounds && !(this.#paced && this.#isHopeless(this.#paced))) {
      round++;
      this.work += order.length;
      for (let at = 0; at < order.length && field.sidesStanding > 1; at++) this.#takeTurn(order[at]!);
      if (field.sidesStanding > 1) this.#endRound();
    }
    this.winner = field.sidesStanding === 1 ? field.sides.find(({ standing }) => standing > 0) : undefined;
    this.#scribe?.end();
    if (!this.#tactics.duel) bleedOut(this.#rules, field, this.#scribe);
    return round;
  }

  use(user: Combatant, { option, targets }: Choice): void {
    useAction(this.#rules, option.ready, user, targets, option.delivery, this.#chance, this.#scribe);
    for (const target of targets) this.field.review(target);
  }

  pay(combatant: Combatant, action: ActionType): void {
    if (!combatant.paysToAct) return;
    if (this.#scribe) this.#scribe.pay(combatant, action, this.#chance);
    else this.#rules.act(combatant.pools, combatant.body, action, this.#chance);
    this.field.review(combatant);
  }

  #isHopeless(side: Side): boolean {
    const harmsAny = (policy: Policy) =>
      this.field.order.some((foe) => foe.side !== side && !foe.out && policy.canHarm(foe));
    return !side.members.some(({ out, place }) => !out && harmsAny(this.policies[place]!));
  }

  #endRound(): void {
    this.#scribe?.pass(1);
    this.#anyWaiting = false;
    for (const combatant of this.field.order) {
      if (!combatant.changesWithTime) continue;
      this.#rules.pass(combatant.pools, combatant.body, 1);
      this.field.review(combatant);
      this.#anyWaiting ||= isWaiting(combatant);
    }
  }

  #takeTurn(actor: Combatant): void {
    const { targeting } = this.#tactics;
    actor.flatFooted = false;
    if (actor.out) return;
    this.#scribe?.turn(actor);
    if (this.#anyWaiting && !this.#endEffectsOf(actor)) return;
    if (forbidding(actor.conditions, 'standard')) return;
    if (targeting !== 'random') actor.foe = targeting === 'focus' ? actor.side.foe : undefined;
    // Whoever has precision dice goes to flank.
    if (actor.seeksFlank && targeting !== 'weakest' && actor.side.foe?.out === false) actor.foe = actor.side.foe;
    const policy = this.policies[actor.place]!;
    const action =
      policy.weaponsOnly && policy.quick.length === 0 ? this.#fullAttack(actor, policy) : this.#act(actor, policy);
    if (action) this.pay(actor, action);
  }

  /** False if that leaves no turn to take. */
  #endEffectsOf(actor: Combatant): boolean {
    for (const combatant of this.field.order) {
      if (!isWaiting(combatant)) continue;
      beginTurn(this.#rules, combatant.pools, combatant.body, actor.delivery.turnOf);
      this.field.review(combatant);
    }
    return !actor.out && this.field.sidesStanding > 1;
  }

  /** Returns what the turn is to be paid for as. */
  #act(actor: Combatant, policy: Policy): ActionType | undefined {
    let swift: ActionType | undefined;
    this.work += WORK_OF_A_CHOICE * (1 + policy.quick.length);
    for (const options of policy.quick) {
      const choice = policy.choose(options, this.#foeOf(actor));
      if (typeof choice !== 'object') continue;
      this.use(actor, choice);
      if (choice.option.action.takes === 'swift') swift = 'swift';
      if (actor.out || forbidding(actor.conditions, 'standard')) return undefined;
      if (this.field.sidesStanding < 2) return swift;
    }
    const choice = policy.weaponsOnly ? FULL_ATTACK : policy.choose(policy.standard, this.#foeOf(actor));
    actor.hasActed = true;
    if (typeof choice !== 'object') return (choice && this.#fullAttack(actor, policy)) ?? swift;
    this.use(actor, choice);
    return forbidding(actor.conditions, 'standard') ? undefined : 'standard';
  }

  #foeOf(actor: Combatant): Combatant {
    const { foe } = actor;
    return foe && !foe.out ? foe : this.#chooseFoe(actor);
  }

  #chooseFoe(actor: Combatant, among?: readonly Combatant[]): Combatant {
    const { side } = actor;
    if (this.#tactics.targeting === 'weakest') actor.foe = this.field.weakestFoe(side, among);
    else actor.foe = among?.[rollDie(among.length, this.#random) - 1] ?? this.field.anyFoe(side, this.#random);
    return (side.foe = actor.foe);
  }

  /** Its foe or, if its weapons are useless against that one, another. */
  #foeToStrike(attacker: Combatant, policy: Policy): Combatant | undefined {
    const foe = this.#foeOf(attacker);
    return this.#tactics.duel || policy.canStrike(foe) ? foe : this.#otherFoe(attacker, policy);
  }

  #otherFoe(attacker: Combatant, policy: Policy): Combatant | undefined {
    const others = this.field.order.filter((it) => it.side !== attacker.side && !it.out && policy.canStrike(it));
    return others.length > 0 ? this.#chooseFoe(attacker, others) : undefined;
  }

  #fullAttack(attacker: Combatant, policy: Policy): ActionType | undefined {
    const random = this.#random;
    const unwatched = this.#scribe === undefined;
    const followsUp = policy.followUps.length > 0;
    const { field } = this;
    const { swings } = attacker;
    let { foe } = attacker;
    if (swings.length === 0) return undefined;
    if (!foe || foe.out || !policy.canStrike(foe)) foe = this.#foeToStrike(attacker, policy);
    if (!foe) return undefined;
    this.work += swings.length;
    let landed: ReadySwing[] | undefined;
    for (let at = 0; at < swings.length; at++) {
      const swing = swings[at]!;
      const natural = rollDie(20, random);
      const ac = foe.armorClass(swing);
      if (!hits(natural, swing.bonus, ac) && swing.strike.hit.attackRoll) continue;
      if (natural >= swing.plainBelow || !unwatched || !foe.wearsDown) this.#land(attacker, swing, foe, natural, ac);
      else if (foe.wear(rollDice(swing.dice, random) + swing.damageBonus)) field.review(foe);
      if (followsUp) this.#followUp(attacker, policy, foe, (landed = [...(landed ?? []), swing]));
      if (!foe.out || at === swings.length - 1) continue;
      landed = undefined;
      foe = field.sidesStanding > 1 ? this.#foeToStrike(attacker, policy) : undefined;
      if (!foe) break;
    }
    return actionTypeFor(swings.length);
  }

  /** A swing that has hit, through all the rules. */
  #land(attacker: Combatant, swing: ReadySwing, foe: Combatant, natural: number, ac: number): void {
    const strike = swing.strike === swing.imprecise || isPrecise(attacker, swing, foe) ? swing.strike : swing.imprecise;
    const outcome = toHit(this.#rules, foe, strike, natural, swing.bonus, ac, foe.flatFooted, this.#chance);
    deal(this.#rules, foe, swing, strike, outcome, attacker.delivery, this.#chance, this.#scribe);
    this.field.review(foe);
  }

  /** `landed` holds the swings that have hit this foe in this turn. */
  #followUp(attacker: Combatant, { followUps }: Policy, foe: Combatant, landed: readonly ReadySwing[]): void {
    for (const { option, needs, counts } of followUps) {
      const counted = landed.filter(({ strike }) => counts.has(strike.weapon.name));
      const due = counted.length === needs && counts.has(landed.at(-1)!.strike.weapon.name);
      if (due && !foe.out && canUse(attacker.pools, option.action)) this.use(attacker, { option, targets: [foe] });
    }
  }
}
