import { readText, type Cell } from '../input/cell.ts';
import type { CellNotes } from '../input/cell-notes.ts';
import { headersOf, type Column } from '../input/column.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import type { Headers } from '../input/table.ts';
import { list } from '../input/words.ts';
import { parseActions } from './action.ts';
import { parseAttacks } from './attack.ts';
import { parseReductions, parseRegeneration, parseResistances } from '../creature/defences.ts';
import {
  figure,
  readArmorClass,
  readBaseAttack,
  readBonus,
  readChallenge,
  readHitPoints,
  readRate,
  readScore,
} from '../creature/figures.ts';
import { parseImmunities, parseVulnerabilities } from '../creature/immunities.ts';
import { readClasses, readDiceCell, readLevel } from '../creature/level.ts';
import { readFeats, readMorale, readSize, readType } from './nature.ts';
import { parseUses } from '../mechanics/uses.ts';
import { readTraits, TRAIT_SAMPLES } from './traits.ts';

/** The headings under which forms and the reference list the columns, in order. */
export const ROSTER_GROUPS = [
  'Who it is',
  'Its pools',
  'In a fight',
  'Defences',
  'Gear, under Wounds and Armor',
] as const;
const [WHO, POOLS, FIGHT, DEFENCES, GEAR] = ROSTER_GROUPS;

export interface RosterColumn<Read = unknown> extends Column {
  readonly group: (typeof ROSTER_GROUPS)[number];
  /** Its place in a workbook's roster, from 1. What a fight needs comes first. */
  readonly place: number;
  /** Reads a cell that is not blank. */
  readonly read: (cell: Cell, notes: CellNotes) => Read;
  /**
   * What a cell that cannot be read brings, while its creature plays on as if the cell were blank.
   * Absent where a pool or every hit depends on the cell, so that the creature cannot.
   */
  readonly unread?: 'problem' | 'reminder';
}

const LONGEST_NAME = 200;

export function readName(cell: Cell): string {
  return readText('Name', cell, LONGEST_NAME) || refuse('Name', '', 'a name');
}

function text(cell: Cell, { field }: CellNotes): string {
  return readText(field, cell);
}

function parsed<T>(parse: (text: string, notes: CellNotes) => T): (cell: Cell, notes: CellNotes) => T {
  return (cell, notes) => parse(text(cell, notes), notes);
}

/** A stat block adds the figures for some manoeuvres in brackets, and those follow from the rules. */
function readManoeuvre(cell: Cell, notes: CellNotes): number {
  return readBonus(typeof cell === 'string' ? cell.trim().replace(/(?!^)\(.*/s, '') : cell, notes);
}

// prettier-ignore
const COLUMNS = {
  name: {
    headers: ['Name', 'Creature', 'Character', 'Monster', 'Character Name', 'Creature Name', 'Monster Name',
      'Combatant'],
    holds: 'What the log calls it. Any name but all, and no two the same.', sample: 'Ash',
    group: WHO, kind: 'text', place: 1, width: 18, read: readName,
  },
  side: {
    headers: ['Side', 'Team', 'Faction'], lookalikes: ['Allegiance', 'Party', 'Group'],
    holds: 'Who it fights for. A log row may target a whole side.', sample: 'Party',
    group: WHO, kind: 'text', place: 2, width: 9, read: text,
  },
  count: {
    headers: ['Count', 'Quantity', 'Qty', 'Copies'], lookalikes: ['Number', 'Num', 'How Many', 'Amount'],
    holds: 'Makes that many numbered copies: Goblin 1 to Goblin 3.', sample: '3',
    group: WHO, kind: 'number', place: 4, width: 8, read: figure({ min: 1, max: LIMITS.creatures, units: /^x$/ }),
  },
  size: {
    headers: ['Size', 'Creature Size', 'Size Category'], lookalikes: ['Sz'],
    holds: 'Fine to Colossal; blank is Medium. Sets wound points under Wounds and Armor.', sample: 'Large',
    group: WHO, kind: 'text', place: 17, width: 9, read: (cell, { field }) => readSize(field, cell),
  },
  type: {
    headers: ['Type', 'Creature Type', 'Monster Type'], lookalikes: ['Kind'],
    holds: 'Undead and constructs follow rules of their own, and may leave Con blank.', sample: 'humanoid',
    group: WHO, kind: 'text', place: 18, width: 14, read: readType,
  },
  race: {
    headers: ['Race'], lookalikes: ['Species', 'Ancestry'],
    holds: 'Checked against the prerequisites of feats.', sample: 'half-orc',
    group: WHO, kind: 'text', place: 32, width: 10, read: text, unread: 'problem',
  },
  class: {
    headers: ['Class', 'Classes', 'Class1', 'Class and Level', 'Class Levels'],
    holds: 'A PC class with no racial dice fills the first Hit Die.', sample: 'fighter 3/rogue 2',
    group: WHO, kind: 'text', place: 19, width: 12, read: readClasses,
  },
  level: {
    headers: ['Level', 'Lvl', 'Character Level', 'Lv', 'Levels', 'Total Level'], lookalikes: ['ECL'],
    holds: 'Total Hit Dice. Beside Hit Dice, the larger of the two counts.', sample: '5',
    group: WHO, kind: 'number', place: 20, width: 7, read: readLevel,
  },
  hitDice: {
    headers: ['Hit Dice', 'HD', 'Hit Die'], lookalikes: ['Dice'],
    holds: 'With the flat bonus, as a stat block prints them, or a lone d10 beside a Level.', sample: '5d10+10',
    group: POOLS, kind: 'text', place: 5, width: 11, read: (cell, { field }) => readDiceCell(field, cell),
  },
  hp: {
    headers: ['HP', 'Max HP', 'Hit Points', 'Max Hit Points', 'HP Max', 'Total HP', 'Maximum HP', 'HPs'],
    lookalikes: ['Health', 'Life', 'Hits'],
    holds: 'Maximum hit points. Blank is the average of the dice.', sample: '37',
    group: POOLS, kind: 'number', place: 6, width: 7, read: readHitPoints,
  },
  str: {
    headers: ['Str', 'Strength', 'Str Score'],
    holds: 'For its losses, and the prerequisites of feats.', sample: '16',
    group: POOLS, kind: 'score', place: 33, width: 7, read: readScore, unread: 'problem',
  },
  con: {
    headers: ['Con', 'Constitution', 'Con Score'],
    holds: 'The score, or a dash for none.', sample: '14',
    group: POOLS, kind: 'score', place: 7, width: 7, read: readScore,
  },
  int: {
    headers: ['Int', 'Intelligence', 'Int Score'],
    holds: 'A dash marks a mindless undead, which gains nothing from rest.', sample: '10',
    group: POOLS, kind: 'score', place: 34, width: 7, read: readScore, unread: 'problem',
  },
  cha: {
    headers: ['Cha', 'Charisma', 'Cha Score'],
    holds: 'Stands in for an undead’s Con under Wounds and Vigor.', sample: '12',
    group: POOLS, kind: 'score', place: 35, width: 7, read: readScore, unread: 'problem',
  },
  baseAttack: {
    headers: ['Base Attack', 'BAB', 'Base Atk', 'Base Attack Bonus'],
    holds: 'For Power Attack, Deadly Aim and the prerequisites of feats.', sample: '5',
    group: FIGHT, kind: 'bonus', place: 36, width: 14, read: readBaseAttack, unread: 'problem', realZero: true,
  },
  feats: {
    headers: ['Feats', 'Feat'], lookalikes: ['Talents'],
    holds: 'Toughness, Diehard, Power Attack, Deadly Aim and the two Deathless feats change the rules.', sample: 'Diehard, Toughness',
    group: WHO, kind: 'text', place: 21, width: 18, read: readFeats,
  },
  maxVigor: {
    headers: ['Max Vigor', 'Max Vigour', 'Maximum Vigor', 'Vigor Max', 'Vigor', 'Vigour', 'Vigor Points', 'VP'],
    lookalikes: ['Vitality'],
    holds: 'Overrides the vigor worked out from Hit Dice.', sample: '27',
    group: POOLS, kind: 'number', place: 37, width: 12, read: figure(), realZero: true,
  },
  maxWounds: {
    headers: ['Max Wounds', 'Maximum Wounds', 'Wounds Max', 'Wounds', 'Wound Points', 'WP'],
    holds: 'Overrides the wound points worked out from Con.', sample: '28',
    group: POOLS, kind: 'number', place: 38, width: 13, read: figure({ min: 1 }),
  },
  ac: {
    headers: ['AC', 'Armor Class', 'Armour Class'], lookalikes: ['Defense', 'Defence'],
    holds: 'Armor class.', sample: '18',
    group: FIGHT, kind: 'number', place: 8, width: 7, read: readArmorClass, unread: 'problem', realZero: true,
  },
  touch: {
    headers: ['Touch', 'AC Touch', 'Touch AC', 'TAC'],
    holds: 'Touch AC, which also tells a graze from a clean miss.', sample: '12',
    group: FIGHT, kind: 'number', place: 9, width: 8, read: readBonus, unread: 'problem', realZero: true,
  },
  flatFooted: {
    headers: ['Flat-footed', 'AC Flat-footed', 'Flat-footed AC', 'FF', 'FF AC', 'Flatfoot', 'Flat'],
    holds: 'Flat-footed AC.', sample: '16',
    group: FIGHT, kind: 'number', place: 10, width: 14, read: readBonus, unread: 'problem', realZero: true,
  },
  init: {
    headers: ['Init', 'Initiative', 'Init Mod', 'Init Bonus', 'Initiative Modifier', 'Initiative Bonus'],
    holds: 'The initiative modifier.', sample: '2',
    group: FIGHT, kind: 'bonus', place: 11, width: 7, read: readBonus, unread: 'problem',
  },
  fort: {
    headers: ['Fort', 'Fortitude', 'Fort Save', 'Fortitude Save'], lookalikes: ['Saves', 'Saving Throws'],
    holds: 'The Fortitude save. Type +0 as zero.', sample: '6',
    group: FIGHT, kind: 'bonus', place: 12, width: 7, read: readBonus, unread: 'problem', realZero: true,
  },
  attack: {
    headers: ['Attack', 'Full Attack', 'Attacks', 'Melee', 'Atk', 'Melee Attack'],
    lookalikes: ['Weapon', 'Weapons', 'Ranged'],
    holds: 'Its full attack, as a stat block prints it.', sample: 'greatsword +14/+9 (2d6+9/19-20)',
    group: FIGHT, kind: 'text', place: 15, width: 48, read: parsed((it, { field, remarks }) => parseAttacks(it, field, remarks)), unread: 'problem',
  },
  dr: {
    headers: ['DR', 'Damage Reduction', 'Dmg Reduction', 'Damage Red'], lookalikes: ['Soak', 'Damage Resistance'],
    holds: 'Damage reduction, and what overcomes it.', sample: '10/cold iron and good',
    group: DEFENCES, kind: 'text', place: 23, width: 12, read: parsed(parseReductions),
  },
  resist: {
    headers: ['Resist', 'Resistance', 'Resistances', 'Energy Resistance', 'Resists', 'Resistant', 'Resistant To',
      'Resistance To', 'Energy Resistances', 'Energy Resist', 'Res'],
    lookalikes: ['ER'],
    holds: 'Energy resistance.', sample: 'acid 5, fire 10',
    group: DEFENCES, kind: 'text', place: 24, width: 12, read: parsed(parseResistances),
  },
  immune: {
    headers: ['Immune', 'Immunity', 'Immunities', 'Immune To', 'Immunity To', 'Immunes', 'Imm', 'Damage Immunities'],
    holds: 'Damage types, critical hits, precision damage, bleed, ability damage or drain, energy drain, conditions, poison and its like, and magic.',
    sample: 'cold, critical hits',
    group: DEFENCES, kind: 'text', place: 25, width: 12, read: parsed(parseImmunities),
  },
  vulnerable: {
    headers: ['Vulnerable', 'Vulnerability', 'Vulnerabilities', 'Weaknesses', 'Weakness', 'Vulnerable To', 'Vuln',
      'Weak To', 'Damage Vulnerabilities'],
    lookalikes: ['Susceptible'],
    holds: 'Damage types that deal half as much again.', sample: 'sonic',
    group: DEFENCES, kind: 'text', place: 26, width: 12, read: parsed(parseVulnerabilities),
  },
  fastHealing: {
    headers: ['Fast Healing', 'Fast Heal'], lookalikes: ['FH', 'Healing'],
    holds: 'Vigor or hit points regained each round.', sample: '2',
    group: DEFENCES, kind: 'number', place: 27, width: 15, read: readRate, unread: 'problem',
  },
  regeneration: {
    headers: ['Regeneration', 'Regen', 'Regenerate', 'Regenerates'],
    holds: 'The same, with what stops it.', sample: '5 (acid or fire)',
    group: DEFENCES, kind: 'text', place: 28, width: 15, read: parsed(parseRegeneration), unread: 'problem',
  },
  armorBonus: {
    headers: ['Armor Bonus', 'Armour Bonus'],
    holds: 'The AC that is lost if its armor is destroyed.', sample: '6',
    group: GEAR, kind: 'number', place: 39, width: 14, read: readBonus, unread: 'problem',
  },
  armorHp: {
    headers: ['Armor HP', 'Armour HP', 'Armor Hit Points'],
    holds: 'Its armor’s hit points. Without them, armor damage is not tracked.', sample: '30',
    group: GEAR, kind: 'number', place: 40, width: 11, read: figure(), unread: 'problem',
  },
  armorHardness: {
    headers: ['Armor Hardness', 'Armour Hardness'],
    holds: 'Its armor’s hardness.', sample: '10',
    group: GEAR, kind: 'number', place: 41, width: 17, read: figure(), unread: 'problem',
  },
  blockHp: {
    headers: ['Block HP', 'Shield HP'],
    holds: 'The hit points of the item that it blocks with.', sample: '15',
    group: GEAR, kind: 'number', place: 42, width: 11, read: figure(), unread: 'problem',
  },
  blockHardness: {
    headers: ['Block Hardness', 'Shield Hardness'],
    holds: 'That item’s hardness.', sample: '5',
    group: GEAR, kind: 'number', place: 43, width: 17, read: figure(), unread: 'problem',
  },
  encounter: {
    headers: ['Encounter', 'Encounters', 'Encounter Name'],
    holds: 'A creature with a name here is away until it joins. Blank is the party.', sample: 'Bridge',
    group: WHO, kind: 'text', place: 3, width: 13, read: text, unread: 'reminder',
  },
  cr: {
    headers: ['CR', 'Challenge Rating'],
    holds: 'Its challenge rating. No rule asks for it.', sample: '5',
    group: WHO, kind: 'text', place: 30, width: 6, read: readChallenge, unread: 'reminder',
  },
  ref: {
    headers: ['Ref', 'Reflex', 'Ref Save', 'Reflex Save'],
    holds: 'The Reflex save. Type +0 as zero.', sample: '3',
    group: FIGHT, kind: 'bonus', place: 13, width: 7, read: readBonus, unread: 'reminder', realZero: true,
  },
  will: {
    headers: ['Will', 'Will Save'],
    holds: 'The Will save. Type +0 as zero.', sample: '2',
    group: FIGHT, kind: 'bonus', place: 14, width: 7, read: readBonus, unread: 'reminder', realZero: true,
  },
  traits: {
    headers: ['Traits', 'Trait'], lookalikes: ['Hardness', 'Evasion'],
    holds: `Any of ${list(TRAIT_SAMPLES, 'and')}.`, sample: 'evasion',
    group: DEFENCES, kind: 'text', place: 22, width: 16, read: readTraits, unread: 'reminder',
  },
  actions: {
    headers: ['Actions', 'Action'],
    holds: 'What it does besides its full attack, with semicolons between them.',
    sample: 'fireball (7d6 fire, Reflex DC 17 half, 2/day)',
    group: FIGHT, kind: 'text', place: 16, width: 48, read: parsed((it, { remarks }) => parseActions(it, remarks)), unread: 'reminder',
  },
  leftOut: {
    headers: ['Left Out'],
    holds: 'Special attacks and spells that are not run, for you to read.', sample: 'swallow whole',
    group: FIGHT, kind: 'text', place: 31, width: 24, read: text, unread: 'reminder',
  },
  morale: {
    headers: ['Morale'],
    holds: 'In a simulation: fights on, yields when wounded, or withdraws when wounded, as the party does if blank.',
    sample: 'yields when wounded',
    group: FIGHT, kind: 'text', place: 29, width: 20, read: readMorale, unread: 'reminder',
  },
  dex: {
    headers: ['Dex', 'Dexterity', 'Dex Score'],
    holds: 'For its losses, and for its Reflex saves when it is helpless.', sample: '14',
    group: POOLS, kind: 'score', place: 44, width: 7, read: readScore, unread: 'reminder',
  },
  wis: {
    headers: ['Wis', 'Wisdom', 'Wis Score'],
    holds: 'For its losses.', sample: '12',
    group: POOLS, kind: 'score', place: 45, width: 7, read: readScore, unread: 'reminder',
  },
  sr: {
    headers: ['SR', 'Spell Resistance'],
    holds: 'Spell resistance.', sample: '17',
    group: DEFENCES, kind: 'number', place: 46, width: 7, read: figure({ units: /^sr$/ }), unread: 'reminder',
  },
  cmb: {
    headers: ['CMB', 'Combat Maneuver Bonus', 'Combat Manoeuvre Bonus'],
    holds: 'For grab and trip. Type +0 as zero.', sample: '9',
    group: FIGHT, kind: 'bonus', place: 47, width: 7, read: readManoeuvre, unread: 'reminder', realZero: true,
  },
  cmd: {
    headers: ['CMD', 'Combat Maneuver Defense', 'Combat Manoeuvre Defence'],
    holds: 'What a grab or a trip has to reach.', sample: '21',
    group: FIGHT, kind: 'number', place: 48, width: 7, read: readManoeuvre, unread: 'reminder',
  },
  uses: {
    headers: ['Uses', 'Slots', 'Spell Slots'], lookalikes: ['Charges'],
    holds: 'Pools that its actions share, or that you count. Rest fills those with /day.', sample: '3rd level (5/day); wand (50)',
    group: FIGHT, kind: 'text', place: 49, width: 24, read: parsed(parseUses), unread: 'reminder',
  },
  asWritten: {
    headers: ['As Written'],
    holds: 'What a fix changed, as its author had it. The adventure report fights that under hit points.',
    sample: 'Count: 12; HP: 30',
    group: FIGHT, kind: 'text', place: 50, width: 24, read: text, unread: 'reminder',
  },
} satisfies Record<string, RosterColumn>;

export type RosterKey = keyof typeof COLUMNS;

type TextKey = { [Key in RosterKey]: (typeof COLUMNS)[Key]['kind'] extends 'text' ? Key : never }[RosterKey];

/** A creature as plain data. Each field takes what its roster column takes, as `rosterColumns` tells. */
export type RosterEntry = { name: string } & {
  [Key in RosterKey]?: Key extends Exclude<TextKey, 'hitDice' | 'regeneration' | 'cr'> ? string : number | string;
};

/** What each column's reader gives. */
export type RosterValues = { readonly [Key in RosterKey]?: ReturnType<(typeof COLUMNS)[Key]['read']> };

export const ROSTER_COLUMNS: Readonly<Record<RosterKey, RosterColumn>> = COLUMNS;

export const ROSTER_HEADERS = headersOf(ROSTER_COLUMNS);

/**
 * A converted roster repeats each `Max Vigor` and `Max Wounds` that it worked out. While the two agree the figure is
 * no override, so a change of HP, of Con or of rule set still takes effect.
 */
export const CONVERTED_HEADERS: Headers<RosterKey | 'computedVigor' | 'computedWounds'> = {
  ...ROSTER_HEADERS,
  computedVigor: ['Computed Vigor'],
  computedWounds: ['Computed Wounds'],
};
