import { attempt } from '../input/refusal.ts';
import { cardOf, type ActionStatus, type Card } from '../ledger/card.ts';
import type { Member } from '../ledger/member.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { dutiesAt } from '../ledger/owed.ts';
import { isShown, showsNumbers } from '../ledger/players.ts';
import type { RollNeeded } from '../ledger/row.ts';
import { fightStatus, type FightStatus } from '../ledger/turns.ts';
import { readyAction, readyWeapon } from '../rules/action/ready.ts';
import { initiativeOf } from '../rules/common/scores.ts';
import { holdEffects } from '../rules/effects/effects.ts';
import type { PoolStatus, PoolValues } from '../rules/pool-values.ts';
import { fighterOf, type Fighter } from '../rules/rule-set.ts';
import { logOf, type OpenCampaign } from './open.ts';
import { seen, type PlayersView } from './players.ts';
import { lastChanges, movesBetween, type LastChange } from './seat-change.ts';
import { diceOf, seatDie, type SeatDie } from './seat-dice.ts';
import { settleIn } from './settle.ts';
import { withEntries } from './standing.ts';

/** One swing that a character could make now. */
export interface SeatSwing {
  readonly name: string;
  /** `weapon` and `bonus` are as an attack takes them. */
  readonly weapon: number;
  readonly bonus?: number;
  /** With the conditions and effects that its player knows of. */
  readonly toHit?: number;
  readonly threat: number;
  /** The feat with which it can trade attack for damage. */
  readonly power?: string;
  readonly dice: readonly SeatDie[];
}

export interface SeatAction extends Pick<
  ActionStatus,
  'name' | 'text' | 'self' | 'several' | 'usesLeft' | 'ready' | 'choosesPool'
> {
  readonly dice: readonly SeatDie[];
}

/** Something that a character's turn brings or offers, without its DC. */
export interface SeatDue {
  /** `act`, or the name of one of the fight's `owed`. */
  readonly name: string;
  /** Its player may leave it. */
  readonly choice: boolean;
  /** What acting costs, whatever is rolled: `Wounds 12 → 11`. */
  readonly moves: readonly string[];
  readonly dice: readonly SeatDie[];
}

/** What a player may know of their own character, beyond the players' view. */
export interface SeatSheet extends Pick<
  Card,
  'ac' | 'touch' | 'flatFooted' | 'cmb' | 'cmd' | 'fort' | 'ref' | 'will' | 'losses' | 'uses'
> {
  readonly name: string;
  readonly pools: readonly PoolStatus[];
  readonly values: PoolValues;
  readonly conditions: PlayersView['creatures'][number]['conditions'];
  readonly init: number;
  readonly swings: readonly SeatSwing[];
  readonly actions: readonly SeatAction[];
  readonly lastChange?: LastChange;
  readonly owes: readonly SeatDue[];
}

/** A private effect would show in an AC or a bonus. */
function asKnown({ ledger }: OpenLog, member: Member): Fighter {
  const known = fighterOf(member.body, member.pools);
  const effects = member.pools.effects.filter(
    ({ effect }) => effect.loss || isShown(ledger.everyone, member, effect.name),
  );
  holdEffects(known.pools, known.body, effects);
  return known;
}

/** Any other die, such as a poison's damage, belongs to whatever caused it. */
const ownDice = (needs: RollNeeded | undefined) =>
  needs?.purpose === 'save' || needs?.purpose === 'check' ? [seatDie(needs)] : [];

/** Whatever comes of a private effect or a foe's aura is left out. The GM rolls for that, or asks. */
export function duesOf(log: OpenLog, member: Member, fight: FightStatus | undefined): SeatDue[] {
  const creature = member.name;
  if (!fight?.current.includes(creature)) return [];
  const known = dutiesAt(log.ledger, (it) => (it === member ? asKnown(log, member) : it))(member).filter(
    ({ of }) => !of,
  );
  const owed = fight.owed.filter((it) => it.creature === creature && known.some(({ name }) => name === it.name));
  const duties = [...new Map(owed.map((it) => [it.name, it])).values()].map(({ name, when }) => {
    const begun = attempt(() => settleIn(log, { creature, name }));
    const dice = begun.ok && !begun.value.done ? ownDice(begun.value.needs) : [];
    return { name, choice: when === 'choice', moves: [], dice };
  });
  const cost = fight.due.find(({ name }) => name === creature);
  if (!cost) return duties;
  const values = () => member.body.rules.values(member.pools, member.body);
  const moves = movesBetween(values(), withEntries(log, [cost.entry], values));
  return [...duties, { name: 'act', choice: false, moves, dice: ownDice(cost.needs[0]) }];
}

function sheetOf(log: OpenLog, member: Member, fight: FightStatus | undefined, lastChange?: LastChange): SeatSheet {
  const { name, body } = member;
  const known = asKnown(log, member);
  const card = cardOf(known);
  const { ac, touch, flatFooted, cmb, cmd, fort, ref, will, losses, uses, swings, actions } = card;
  const status = log.statusOf(log.ledger.lines.find((line) => log.ledger.members.get(line) === member)!);
  const weapons = body.creature.attacks.flat();
  return {
    name,
    pools: status.pools,
    values: body.rules.values(member.pools, body),
    conditions: seen(status, true).conditions,
    ac,
    touch,
    flatFooted,
    cmb,
    cmd,
    fort,
    ref,
    will,
    losses,
    uses,
    init: initiativeOf(known),
    swings: swings.map(({ weapon: at, bonus, modifier }) => {
      const weapon = weapons[at]!;
      const dice = diceOf(readyWeapon(weapon), bonus !== undefined);
      const rolled = bonus !== undefined && { bonus, toHit: bonus + modifier };
      return { name: weapon.name, weapon: at, ...rolled, threat: weapon.threat, power: card.weapons[at]!.power, dice };
    }),
    actions: actions.flatMap(
      ({ name, text, self, several, usesLeft, ready, choosesPool, rollsToHit, byItself }, at) => {
        const dice = diceOf(readyAction(body.creature.actions[at]!), rollsToHit);
        return byItself ? [] : { name, text, self, several, usesLeft, ready, choosesPool, dice };
      },
    ),
    lastChange,
    owes: duesOf(log, member, fight),
  };
}

/**
 * What the player of each may know of their own character. Any whose own `Side` is not the party is left out. Like the
 * players' view, it is built up from what may be known.
 */
export function seatSheets(campaign: OpenCampaign, names: readonly string[]): SeatSheet[] {
  const log = logOf(campaign);
  const members = log.ledger.everyone.filter((member) => names.includes(member.name) && showsNumbers(member));
  const [fight, changes] = [fightStatus(log.ledger), lastChanges(log, members)];
  return members.map((member) => sheetOf(log, member, fight, changes.get(member)));
}
