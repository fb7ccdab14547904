import { track, type RosterEntry, type RuleSetId, type Value } from '@woundbook/engine';
import type { RosterKey } from '@woundbook/engine/sheet';
import { byRuleSet } from '@woundbook/workbook';
import { RULE_SET_IDS } from '../../rules/names.ts';
import { readCreature, rosterCells, typedEntry } from '../form/creature.ts';
import type { Reading } from '../form/reading.ts';
import type { Table } from '../form/rules.ts';
import type { Compared } from './compared.ts';

export interface Roster {
  /** Each creature, by the prefix of its fields. */
  readonly entries: ReadonlyMap<string, RosterEntry>;
  readonly cells: Value[][];
  readonly pools: Compared['pools'];
}

/** Everyone is read at once, and one by one only to find the field at fault. */
export function readRoster(
  reading: Reading,
  prefixes: readonly string[],
  rulings: Table['rulings'],
  keys?: RosterKey[],
): Roster {
  const entries = new Map(prefixes.map((prefix) => [prefix, typedEntry(reading, prefix, keys)]));
  const cells = rosterCells([...entries.values()]);
  const unhurt = (rules: RuleSetId) => {
    const result = track({ rules, rulings, roster: cells });
    const creatures = result.ok ? result.value.creatures : [];
    return {
      creatures,
      sound: creatures.length >= entries.size && creatures.every(({ problems }) => problems.length === 0),
    };
  };
  const under = byRuleSet(unhurt);
  const names = new Set<string>();
  for (const [prefix, { name, ac }] of entries) {
    // What one rule set can do without, another may need.
    if (!name || RULE_SET_IDS.some((rules) => !under[rules].sound))
      for (const rules of RULE_SET_IDS.toReversed()) readCreature(reading, prefix, { rules, rulings }, keys);
    if (ac === undefined) reading.fault(`${prefix}.ac`, 'AC is blank; expected a number, which an attack on it needs.');
    if (names.has(name.toLowerCase()))
      reading.fault(`${prefix}.name`, `Name is "${name}", as is another's; expected a name of its own.`);
    names.add(name.toLowerCase());
  }
  return { entries, cells, pools: byRuleSet((rules) => under[rules].creatures) };
}
