import type { Chance } from '../chance/chance.ts';
import { SeededChance } from '../chance/seeded.ts';
import { rollDie, seededRandom, type Random } from '../dice/index.ts';
import type { Member } from '../ledger/member.ts';
import { wouldHeal } from '../mechanics/negative-touch.ts';
import type { Context } from '../rules/action/context.ts';
import { dutiesOf } from '../rules/action/duties.ts';
import { actionTypeFor, fullAttack, useAction } from '../rules/action/use.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { DYING, forbidding, type ActionType } from '../rules/conditions.ts';
import { react } from '../rules/effects/effects.ts';
import type { Moment } from '../rules/effects/running.ts';
import type { Fighter } from '../rules/rule-set.ts';
import { aftermath } from './aftermath.ts';
import { charge } from './charge.ts';
import { Clock } from './clock.ts';
import type { Combatant, Side } from './combatant.ts';
import { Field } from './field.ts';
import { FIGHT_LIMITS } from './limits.ts';
import { plainAttack } from './plain-attack.ts';
import { FULL_ATTACK, Policy, proofAgainstWeapons, type Choice } from './policy.ts';
import { WORK_OF_A_CHOICE } from './sampling.ts';
import type { Scribe } from './scribe.ts';
import type { Targeting } from './targeting.ts';
import { TurnDuties } from './turn-duties.ts';

export interface Tactics {
  readonly targeting: Targeting;
  /** Nobody starts flat-footed. */
  readonly ready: boolean;
  /** The sides begin a charge away from each other. */
  readonly apart?: boolean;
  /** As in an exact duel, fighters swing even where it is hopeless, and nothing counts after the last blow. */
  readonly duel?: boolean;
  /** A side that has a day to get through, and the share of its fights that lie ahead. It leaves one that is hopeless. */
  readonly pacing?: { readonly side: string; readonly ahead: number };
}

function unlessHealing(swings: readonly Swing[], foe: Fighter): readonly Swing[] {
  return swings.filter(({ action }) => !wouldHeal(action.weapon!, foe));
}

/** Fights one encounter again and again. It is the context of every action in it. */
export class Encounter implements Context {
  readonly field: Field;
  /** By each combatant's place. */
  readonly policies: readonly Policy[];
  /** Of the last fight, if it was no draw. */
  winner: Side | undefined;
  /** Swings and turns so far, as a measure of time spent. */
  work = 0;
  random: Random = seededRandom(0);
  chance: Chance = new SeededChance(this.random);
  observer: Scribe | undefined;
  user: Combatant;
  /** Whose turn it is. In another's aura, it is not the user. */
  #actor: Combatant;
  readonly #duties: TurnDuties;
  readonly #tactics: Tactics;
  readonly #clock: Clock;
  /** The actor has spent its move action, and so has one attack. */
  #hasMoved = false;
  #round = 0;
  readonly #paced: Side | undefined;

  constructor(members: readonly Member[], tactics: Tactics) {
    const field = (this.field = new Field(members));
    const { pacing } = tactics;
    this.user = this.#actor = field.combatants[0]!;
    this.#clock = new Clock(field);
    this.#duties = new TurnDuties(this);
    this.#tactics = {
      targeting: tactics.targeting,
      ready: tactics.ready,
      apart: tactics.apart === true,
      duel: tactics.duel === true,
    };
    this.#paced = field.sides.find(({ name }) => name === pacing?.side);
    this.policies = field.combatants.map(
      (it) => new Policy(field, it, it.side === this.#paced ? pacing!.ahead : 0, ({ place }) => this.policies[place]!),
    );
    for (const side of field.sides) {
      // Where nobody has a weapon, no foe stands out.
      if (!side.members.some(({ writtenSwings }) => writtenSwings.length > 0)) continue;
      const quarry = proofAgainstWeapons(field, this.policies, side);
      for (const { place } of side.members) this.policies[place]!.quarry = quarry;
    }
  }

  get moment(): Moment {
    return { turnOf: this.#actor.turnOf, count: this.#actor.initiative };
  }

  flanks(foe: Fighter): boolean {
    return this.user.side.members.some(
      (ally) => ally !== this.user && ally.foe === foe && !ally.out && ally.swings[0]?.action.weapon!.ranged === false,
    );
  }

  hasFallen(foe: Combatant): boolean {
    this.field.review(foe);
    return foe.out;
  }

  /** The user's foe or, if its weapons are useless against that one, another. */
  nextTarget(): Combatant | undefined {
    const { user, field } = this;
    if (field.sidesStanding < 2) return undefined;
    const policy = this.policies[user.place]!;
    const foe = this.#foe();
    if (this.#tactics.duel || policy.canStrike(foe)) return foe;
    const others = field.order.filter((it) => it.side !== user.side && !it.out && policy.canStrike(it));
    return others.length > 0 ? this.#chooseFoe(others) : undefined;
  }

  /** The fights that follow depend on the seed alone, whether or not a scribe writes them down. */
  seed(seed: number | string, scribe?: Scribe): void {
    this.random = seededRandom(seed);
    this.chance = new SeededChance(this.random);
    this.observer = scribe;
  }

  /** Runs one fight and returns its length in rounds. The combatants stay as it left them. */
  fight(): number {
    const { field } = this;
    const { order } = field;
    field.begin(!this.#tactics.ready, this.#tactics.apart);
    field.rollInitiative(this.random);
    this.observer?.initiative(order);
    this.#clock.start();
    this.work += order.length;
    let round = 0;
    while (field.sidesStanding > 1 && round < FIGHT_LIMITS.rounds && !(this.#paced && this.#isHopeless(this.#paced))) {
      this.#round = ++round;
      this.work += order.length;
      this.#takeTurns();
      if (field.sidesStanding > 1) this.#endRound();
    }
    this.winner = field.sidesStanding === 1 ? field.sides.find(({ standing }) => standing > 0) : undefined;
    this.observer?.end();
    if (!this.#tactics.duel) aftermath(field, this.chance, this.observer);
    return round;
  }

  use(user: Combatant, { option, targets }: Choice): void {
    this.user = user;
    useAction(option.action, targets, this, option.atWounds);
    for (const target of targets) this.field.review(target);
    this.field.review(user);
    if (option.action.roll?.ranged === false && !option.action.helps)
      for (const it of [user, ...targets]) it.engaged = true;
  }

  pay(combatant: Combatant, action: ActionType): void {
    const { pools, body } = combatant;
    if (this.observer) this.observer.pay(combatant, action, this.chance);
    else body.rules.act(pools, body, action, this.chance);
    if (pools.effects.length > 0) react(pools, body);
    this.field.review(combatant);
  }

  #isHopeless(side: Side): boolean {
    const harmsAny = (policy: Policy) =>
      this.field.order.some((foe) => foe.side !== side && !foe.out && policy.canHarm(foe));
    return !side.members.some(({ out, place }) => !out && harmsAny(this.policies[place]!));
  }

  #endRound(): void {
    this.observer?.noteWithdrawals(this.field.order);
    this.observer?.pass(1);
    this.#clock.endRound();
  }

  #takeTurns(): void {
    const { field, policies } = this;
    const closing = this.#round === 1 && this.#tactics.apart;
    const isQuiet = !(this.observer || closing || this.#duties.anyAura || this.#clock.anyWaiting);
    for (let at = 0; at < field.order.length && field.sidesStanding > 1; at++) {
      const actor = field.order[at]!;
      actor.flatFooted = false;
      if (!isQuiet || actor.hasHooks || actor.conditions & DYING) this.#takeTurn(actor);
      else if (actor.out) continue;
      else if (policies[actor.place]!.onlySwings && !actor.side.anyHelpless) this.#takePlainTurn(actor);
      else this.#takeTurn(actor);
    }
  }

  /** What `#takeTurn` comes to where nothing is owed, and there is nothing to choose. */
  #takePlainTurn(actor: Combatant): void {
    const { swings } = actor;
    if (swings.length === 0) return;
    this.user = this.#actor = actor;
    this.#reconsiderFoe(actor);
    const foe = this.nextTarget();
    if (!foe) return;
    this.work += swings.length;
    plainAttack(swings, foe, this);
    if (actor.cushion < 0) this.pay(actor, actionTypeFor(swings.length)!);
  }

  #takeTurn(actor: Combatant): void {
    this.observer?.noteWithdrawals(this.field.order);
    const owes = this.#duties.mayOwe(actor);
    if (actor.out && !(actor.conditions & DYING) && !(owes && dutiesOf(actor).length > 0)) return;
    this.user = this.#actor = actor;
    this.observer?.turn(actor);
    if (this.#clock.anyWaiting) this.#clock.beginTurn(actor, this.moment);
    if (!owes && !actor.out) return this.#takeActions(actor);
    const outcome = this.#duties.seeTo(actor, 'start');
    if (outcome === 'lashes out') this.#lashOut(actor);
    else if (outcome !== 'loses turn' && !actor.out) this.#takeActions(actor);
    this.#duties.seeTo(actor, 'end');
  }

  /** As the confused do, at friend or foe. */
  #lashOut(actor: Combatant): void {
    const others = this.field.order.filter((it) => it !== actor && !it.out);
    const { swings } = actor;
    if (others.length === 0 || swings.length === 0 || actor.out) return;
    const target = others[rollDie(others.length, this.random) - 1]!;
    const { chance, observer, moment } = this;
    fullAttack(swings, target, { chance, observer, moment, user: actor, hasFallen: () => this.hasFallen(target) });
    this.pay(actor, actionTypeFor(swings.length)!);
  }

  #takeActions(actor: Combatant): void {
    if (this.field.sidesStanding < 2 || forbidding(actor.conditions, 'standard')) return;
    const hasChoices = actor.pools.effects.length > 0 && this.#duties.mayOwe(actor);
    const taken = hasChoices ? this.#duties.makeChoices(actor) : undefined;
    // The staggered have only the one action.
    if (taken === 'standard' || (taken && forbidding(actor.conditions, 'full'))) return this.pay(actor, taken);
    if (actor.side.anyHelpless && this.#duties.helpAlly(actor)) return this.pay(actor, 'standard');
    this.#hasMoved = taken === 'move';
    this.#reconsiderFoe(actor);
    const policy = this.policies[actor.place]!;
    const action = policy.weaponsOnly && policy.quick.length === 0 ? this.#fullAttack() : this.#act(policy);
    if (action) this.pay(actor, action);
  }

  /** Returns what the turn is to be paid for as. */
  #act(policy: Policy): ActionType | undefined {
    const actor = this.user;
    let swift: ActionType | undefined;
    this.work += WORK_OF_A_CHOICE * (1 + policy.quick.length);
    for (const options of policy.quick) {
      const choice = policy.choose(options, this.#foe());
      if (typeof choice !== 'object') continue;
      this.use(actor, choice);
      if (choice.option.action.takes === 'swift') swift = 'swift';
      if (actor.out || forbidding(actor.conditions, 'standard')) return undefined;
      if (this.field.sidesStanding < 2) return swift;
    }
    const choice = policy.weaponsOnly ? FULL_ATTACK : policy.choose(policy.standard, this.#foe(), this.#hasOneAttack());
    actor.hasActed = true;
    if (typeof choice !== 'object') return (choice && this.#fullAttack()) ?? swift;
    this.use(actor, choice);
    return forbidding(actor.conditions, 'standard') ? undefined : 'standard';
  }

  #reconsiderFoe(actor: Combatant): void {
    const { targeting } = this.#tactics;
    if (targeting !== 'random') actor.foe = targeting === 'focus' ? actor.side.foe : undefined;
    // Whoever has precision dice goes to flank.
    if (actor.seeksFlank && targeting !== 'weakest' && actor.side.foe?.out === false) actor.foe = actor.side.foe;
  }

  #foe(): Combatant {
    const { foe } = this.user;
    return foe && !foe.out ? foe : this.#chooseFoe();
  }

  #chooseFoe(among?: readonly Combatant[]): Combatant {
    const { user, field } = this;
    if (this.#tactics.targeting === 'weakest') user.foe = field.weakestFoe(user.side, among);
    else user.foe = among?.[rollDie(among.length, this.random) - 1] ?? field.anyFoe(user.side, this.random);
    return (user.side.foe = user.foe);
  }

  /** It has a melee weapon, and nobody within reach. */
  #mustClose(): boolean {
    const { user } = this;
    return !user.engaged && this.#round === 1 && user.swings[0]?.action.weapon!.ranged === false;
  }

  #hasOneAttack(): boolean {
    return this.#hasMoved || (this.#mustClose() && !this.user.body.creature.traits.has('pounce'));
  }

  #fullAttack(): ActionType | undefined {
    const foe = this.user.swings.length > 0 ? this.nextTarget() : undefined;
    if (!foe) return undefined;
    return this.#mustClose() ? this.#closeWith(foe) : this.#swingAt(foe, this.#hasMoved);
  }

  #closeWith(foe: Combatant): ActionType | undefined {
    const { user } = this;
    const charges = !this.#hasMoved && charge(user, this);
    if (charges) this.field.review(user);
    const taken = this.#swingAt(foe, this.#hasOneAttack() || !charges);
    return charges && !forbidding(user.conditions, 'full') ? 'full' : taken;
  }

  #swingAt(foe: Combatant, once: boolean): ActionType | undefined {
    const { user } = this;
    let swings = this.policies[user.place]!.strongest(user.swings, foe);
    if (once) swings = swings.slice(0, 1);
    if (this.#round === 1 && !swings[0]!.action.weapon!.ranged) user.engaged = foe.engaged = true;
    if (foe.isUndeadToEnergy && !this.#tactics.duel) swings = unlessHealing(swings, foe);
    this.work += swings.length;
    if (this.observer || user.hasHooks) fullAttack(swings, foe, this);
    else plainAttack(swings, foe, this);
    return actionTypeFor(swings.length);
  }
}
