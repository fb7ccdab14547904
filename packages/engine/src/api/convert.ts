import { CONVERTED_HEADERS, ROSTER_HEADERS, type RosterEntry, type RosterKey } from '../roster/columns.ts';
import { readCreature } from '../roster/row.ts';
import { RosterCells } from '../roster/cells.ts';
import type { Range, Value } from '../input/cell.ts';
import { attempt, refuse, shorten, type Result } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import { bodyOf, type RuleSet } from '../rules/rule-set.ts';
import { readRuleSet } from '../rules/rule-sets.ts';
import type { Rulings } from '../rules/switches.ts';
import { readMonsters, type Imported } from '../statblock/index.ts';
import { checkKeys, toRulings, type CampaignInput } from './input.ts';

export { IMPORT_LIMITS } from '../statblock/index.ts';

/** The numbers are missing for a creature with a problem. */
export interface ConvertedCreature {
  /** What the source prints and nothing worked out from it, so it suits a roster under either rule set. */
  readonly entry: RosterEntry;
  /** Its stat block as plain text, or a table's row with a line for each cell. */
  readonly text: string;
  /** What was assumed or left out. */
  readonly notes: string[];
  /** Those of `notes` that tell of a cell or a line which could not be read. */
  readonly unread: string[];
  /** Why it cannot be converted. */
  readonly problems: string[];
  /** It is an adventure's short form, with the numbers of a stat block elsewhere or of the library. */
  readonly short?: true;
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
  /** The encounters that a chapter's headings name, in order. Each creature's `entry` has its own. */
  readonly encounters: string[];
  /** What gave no creature, such as a chapter's title or a room with a trap, in a sentence each. */
  readonly passedOver: string[];
  /** The same creatures as a roster under its header, as `WOUNDS_CONVERT` spills it. */
  readonly table: Value[][];
}

export interface ConvertOptions extends Pick<CampaignInput, 'rules' | 'rulings'> {
  /** Creatures that a short form may stand for, where the text lacks its stat block. */
  readonly library?: readonly RosterEntry[];
}

const ROSTER_KEYS = keysOf(ROSTER_HEADERS);

const UNREAD = 'Left out:';
const LONGEST_NOTE = 2000;

function convertOne(
  { entry, text, notes, problems }: Imported,
  reader: RosterCells,
  rules: RuleSet,
  rulings: Rulings,
): ConvertedCreature {
  if (problems.length > 0) return { entry, text, notes, unread: [], problems };
  const converted = attempt(() => {
    const creature = readCreature(entry, reader);
    for (const { problem } of creature.unread) {
      notes.push(`${UNREAD} ${problem.message}`);
      delete entry[problem.column as RosterKey];
    }
    for (const { column, message } of creature.remarks) {
      // Published tables have a Morale of their own, in sentences.
      if (column === 'morale') delete entry.morale;
      else notes.push(message);
    }
    const body = bodyOf(rules, rulings, creature);
    const { maxVigor, maxWounds } = rules.values(rules.pools(body), body);
    const { toWound, toKill, ...said } = rules.profile(body);
    return {
      entry,
      text,
      notes: [...said.notes, ...said.warnings, ...notes],
      unread: notes.filter((note) => note.startsWith(UNREAD)),
      problems,
      maxVigor,
      maxWounds,
      toWound,
      toKill,
    };
  });
  return converted.ok ? converted.value : { entry, text, notes, unread: [], problems: [converted.error.message] };
}

type Column = readonly [header: string, value: (creature: ConvertedCreature) => Value | undefined];

const printed = (key: RosterKey): Column => [ROSTER_HEADERS[key][0], ({ entry }) => entry[key]];

/** A cell's 0 is read as a blank, which is right only where the 0 would be worked out again. */
const VIGOR: Column = ['Max Vigor', ({ entry, maxVigor }) => entry.maxVigor ?? maxVigor];
const WOUNDS: Column = ['Max Wounds', ({ entry, maxWounds }) => entry.maxWounds ?? maxWounds];
const computed = (header: 'computedVigor' | 'computedWounds', key: 'maxVigor' | 'maxWounds'): Column => [
  CONVERTED_HEADERS[header][0],
  (creature) => (creature.entry[key] === undefined ? creature[key] : undefined),
];
const DAMAGE_NEEDED: readonly Column[] = [
  ['Damage To Wound', ({ toWound }) => toWound],
  ['Damage To Kill', ({ toKill }) => toKill],
];

/** Formulas count on the order of the columns, so these stand after the rest. */
const LATER: readonly RosterKey[] = ['cr', 'ref', 'will', 'traits', 'actions', 'leftOut'];
/** Left out unless the source has them. */
const OPTIONAL: readonly RosterKey[] = ['side', 'count', 'maxVigor', 'encounter', 'morale'];
/** Any newer column comes last, if the source has it. */
const NEWER = ROSTER_KEYS.slice(ROSTER_KEYS.indexOf('morale') + 1);
const APART = new Set<RosterKey>(['name', 'hp', 'maxWounds', ...LATER, ...OPTIONAL, ...NEWER]);

/** A sheet has no other place for them than the first row's notes. */
function withPassedOver(creatures: readonly ConvertedCreature[], passedOver: string[]): readonly ConvertedCreature[] {
  const [first] = creatures;
  if (!first || passedOver.length === 0) return creatures;
  const note = shorten(`Passed over: ${passedOver.join(' ')}`, LONGEST_NOTE);
  return creatures.with(0, { ...first, notes: [...first.notes, note] });
}

function toTable(creatures: readonly ConvertedCreature[], rules: RuleSet): Value[][] {
  const hasVigor = rules.columns.includes('maxVigor');
  const inUse = (key: RosterKey) => creatures.some(({ entry }) => entry[key] !== undefined);
  const columns: Column[] = [
    printed('name'),
    ...(hasVigor ? [VIGOR, WOUNDS, printed('hp'), ...DAMAGE_NEEDED] : [printed('hp'), WOUNDS]),
    ['Problems', ({ problems }) => problems.join(' ')],
    ['Notes', ({ notes }) => notes.join(' ')],
    ...ROSTER_KEYS.filter((key) => !APART.has(key)).map(printed),
    computed('computedWounds', 'maxWounds'),
    ...OPTIONAL.filter((key) => !(key === 'maxVigor' && hasVigor) && inUse(key)).map(printed),
    ...LATER.map(printed),
    ...(hasVigor ? [computed('computedVigor', 'maxVigor')] : []),
    ...NEWER.filter(inUse).map(printed),
  ];
  return [
    columns.map(([header]) => header),
    ...creatures.map((creature) => columns.map(([, value]) => value(creature) ?? '')),
  ];
}

/**
 * Reads stat blocks, a monster table or a builder's XML, as text or as cells. One bad creature never stops the rest:
 * it keeps its place, with its cause among its `problems`.
 */
export function convert(source: string | Range, options: ConvertOptions = {}): Result<Conversion> {
  return attempt(() => {
    checkKeys('options', options, ['rules', 'rulings', 'library']);
    const { library = [] } = options;
    if (!Array.isArray(library) || ![...library].every((it?: RosterEntry) => typeof it?.name === 'string'))
      refuse('library', library, 'a list of roster entries');
    if (typeof source !== 'string' && !(Array.isArray(source) && [...source].every(Array.isArray)))
      refuse('source', source, 'text, or rows of cells');
    const rules = readRuleSet(options.rules);
    const rulings = toRulings(options.rulings);
    const reader = new RosterCells();
    const [encounters, passedOver]: [string[], string[]] = [[], []];
    const creatures = Array.from(readMonsters(source, { library, encounters, passedOver }), (monster) => ({
      ...convertOne(monster, reader, rules, rulings),
      ...(monster.short && { short: monster.short }),
    }));
    return { creatures, encounters, passedOver, table: toTable(withPassedOver(creatures, passedOver), rules) };
  });
}
