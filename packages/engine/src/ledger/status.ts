import type { Damage, Weapon } from '../creature/creature.ts';
import { conditionNames, duration, type Condition } from '../rules/conditions.ts';
import type { PoolValues } from '../rules/rule-set.ts';
import type { Ledger } from './ledger.ts';
import type { Member } from './member.ts';
import type { RosterLine } from './roster-lines.ts';

export interface ConditionStatus {
  readonly name: Condition;
  /** Rounds left, if it has a duration. */
  readonly rounds?: number;
  /** `dazed (2 rounds)`. */
  readonly text: string;
}

/** One of a creature's attack forms. */
export interface WeaponStatus {
  readonly name: string;
  /** One for each swing of a full attack; empty for an automatic hit. */
  readonly bonuses: readonly number[];
  /** `2d6+9 plus 1d6 fire`. */
  readonly damage: string;
  readonly threat: number;
  readonly multiplier: number;
  /** Which of the `or` alternatives it belongs to, from 0. A full attack uses the weapons of one. */
  readonly option: number;
}

/** A creature after the whole log. One whose roster row has a problem has no pools. */
export interface CreatureStatus extends Readonly<PoolValues> {
  readonly name: string;
  readonly side: string;
  readonly init: number;
  readonly conditions: readonly ConditionStatus[];
  /** What the GM must do next. */
  readonly reminders: readonly string[];
  readonly problems: readonly string[];
  /** What was assumed in working out its pools. */
  readonly notes: readonly string[];
  readonly weapons: readonly WeaponStatus[];
}

export const POOL_HEADERS: Readonly<Record<keyof PoolValues, string>> = {
  vigor: 'Vigor',
  maxVigor: 'Max Vigor',
  hp: 'HP',
  maxHp: 'Max HP',
  temp: 'Temp',
  wounds: 'Wounds',
  maxWounds: 'Max Wounds',
  threshold: 'Threshold',
  tempWounds: 'Temp Wounds',
  bleed: 'Bleed',
  armorHp: 'Armor HP',
  blockHp: 'Block HP',
};

export function damageText({ base, extra }: Damage): string {
  return [base, ...extra]
    .map(({ dice, type }) => (type === 'weapon' ? dice.text : `${dice.text} ${type}`))
    .join(' plus ');
}

function weaponStatus({ name, bonuses, damage, threat, multiplier }: Weapon, option: number): WeaponStatus {
  return { name, bonuses, damage: damageText(damage), threat, multiplier, option };
}

function memberStatus(
  { rules }: Ledger,
  { row }: RosterLine,
  { name, body, pools, problems, reminders }: Member,
): CreatureStatus {
  const { creature } = body;
  const { notes, warnings } = rules.profile(body);
  return {
    name,
    side: creature.side,
    init: creature.init,
    ...rules.values(pools, body),
    conditions: conditionNames(rules.conditions(pools, body)).map((condition) => {
      const rounds = rules.roundsLeft(pools, condition);
      return rounds > 0
        ? { name: condition, rounds, text: `${condition} (${duration(rounds)})` }
        : { name: condition, text: condition };
    }),
    reminders: [...reminders.list(), ...rules.reminders(pools, body), ...warnings],
    problems: [...creature.unread.map(({ message }) => `Roster row ${row}: ${message}`), ...problems.list()],
    notes,
    weapons: creature.attacks.flatMap((weapons, option) => weapons.map((weapon) => weaponStatus(weapon, option))),
  };
}

export function statuses(ledger: Ledger): CreatureStatus[] {
  return ledger.lines.map((line) => {
    const member = ledger.members.get(line);
    if (member) return memberStatus(ledger, line, member);
    const problems = line.body.ok ? [] : [`Roster row ${line.row}: ${line.body.error.message}`];
    return { name: line.name, side: '', init: 0, conditions: [], reminders: [], problems, notes: [], weapons: [] };
  });
}
