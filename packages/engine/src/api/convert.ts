import { CONVERTED_HEADERS, ROSTER_HEADERS, type RosterEntry, type RosterKey } from '../creature/roster-columns.ts';
import { readCreature } from '../creature/roster.ts';
import type { Range, Value } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { readRuleSet } from '../rules/rule-sets.ts';
import type { Rulings } from '../rules/switches.ts';
import { readMonsters, type Imported } from '../statblock/index.ts';
import { checkKeys, toRulings, type Campaign } from './input.ts';

export { IMPORT_LIMITS } from '../statblock/index.ts';

/** The numbers are missing for a creature with a problem. */
export interface ConvertedCreature {
  /** What the source prints and nothing worked out from it, so it suits a roster under either rule set. */
  readonly entry: RosterEntry;
  /** What was assumed or left out. */
  readonly notes: string[];
  /** Why it cannot be converted. */
  readonly problems: string[];
  /** Under `wv` only. */
  readonly maxVigor?: number;
  readonly maxWounds?: number;
  /** Ordinary damage that leaves it wounded (`wv`) or down at 0 hit points (`war`). */
  readonly toWound?: number;
  /** Ordinary damage that kills it (`wv`), or wound damage that does (`war`). */
  readonly toKill?: number;
}

export interface Conversion {
  /** In the source's order. */
  readonly creatures: ConvertedCreature[];
  /** The same creatures as a roster under its header, as `WOUNDS_CONVERT` spills it. */
  readonly table: Value[][];
}

export type ConvertOptions = Pick<Campaign, 'rules' | 'rulings'>;

const ROSTER_KEYS = keysOf(ROSTER_HEADERS);

function convertOne({ entry, notes, problems }: Imported, rules: RuleSet, rulings: Rulings): ConvertedCreature {
  if (problems.length > 0) return { entry, notes, problems };
  const converted = attempt(() => {
    const creature = readCreature(entry);
    for (const { field, message } of creature.unread) {
      notes.push(`Left out: ${message}`);
      for (const key of ROSTER_KEYS) if (ROSTER_HEADERS[key][0] === field) delete entry[key];
    }
    const body = rules.body(creature, rulings);
    const { maxVigor, maxWounds } = rules.values(rules.fresh(body), body);
    const { toWound, toKill, ...said } = rules.profile(body);
    return {
      entry,
      notes: [...said.notes, ...said.warnings, ...notes],
      problems,
      maxVigor,
      maxWounds,
      toWound,
      toKill,
    };
  });
  return converted.ok ? converted.value : { entry, notes, problems: [converted.error.message] };
}

type Column = readonly [header: string, value: (creature: ConvertedCreature) => Value | undefined];

const printed = (key: RosterKey): Column => [ROSTER_HEADERS[key][0], ({ entry }) => entry[key]];

/** A cell's 0 is read as a blank, which is right only where the 0 would be worked out again. */
const VIGOR: Column = ['Max Vigor', ({ entry, maxVigor }) => entry.maxVigor ?? maxVigor];
const WOUNDS: Column = ['Max Wounds', ({ entry, maxWounds }) => entry.maxWounds ?? maxWounds];
const COMPUTED: Column = [
  CONVERTED_HEADERS.computedWounds[0],
  ({ entry, maxWounds }) => (entry.maxWounds === undefined ? maxWounds : undefined),
];
const DAMAGE_NEEDED: readonly Column[] = [
  ['Damage To Wound', ({ toWound }) => toWound],
  ['Damage To Kill', ({ toKill }) => toKill],
];

/** Placed by hand, or left out unless the source has them. */
const APART: readonly RosterKey[] = ['name', 'hp', 'maxVigor', 'maxWounds', 'side', 'count'];

function toTable(creatures: readonly ConvertedCreature[], rules: RuleSet): Value[][] {
  const hasVigor = rules.columns.includes('maxVigor');
  const inUse = (key: RosterKey) => creatures.some(({ entry }) => entry[key] !== undefined);
  const columns: Column[] = [
    printed('name'),
    ...(hasVigor ? [VIGOR, WOUNDS, printed('hp'), ...DAMAGE_NEEDED] : [printed('hp'), WOUNDS]),
    ['Problems', ({ problems }) => problems.join(' ')],
    ['Notes', ({ notes }) => notes.join(' ')],
    ...ROSTER_KEYS.slice(0, ROSTER_KEYS.indexOf('encounter'))
      .filter((key) => !APART.includes(key))
      .map(printed),
    COMPUTED,
    ...APART.filter(
      (key) => (key === 'side' || key === 'count' || (key === 'maxVigor' && !hasVigor)) && inUse(key),
    ).map(printed),
  ];
  return [
    columns.map(([header]) => header),
    ...creatures.map((creature) => columns.map(([, value]) => value(creature) ?? '')),
  ];
}

/**
 * Reads stat blocks or a monster table, as text or as cells. One bad creature never stops the rest:
 * it keeps its place, with its cause among its `problems`.
 */
export function convert(source: string | Range, options: ConvertOptions = {}): Result<Conversion> {
  return attempt(() => {
    checkKeys('options', options, ['rules', 'rulings']);
    if (typeof source !== 'string' && !(Array.isArray(source) && [...source].every(Array.isArray)))
      refuse('source', source, 'text, or rows of cells');
    const rules = readRuleSet(options.rules);
    const rulings = toRulings(options.rulings);
    const creatures = Array.from(readMonsters(source), (monster) => convertOne(monster, rules, rulings));
    return { creatures, table: toTable(creatures, rules) };
  });
}
