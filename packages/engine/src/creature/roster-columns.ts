import type { Headers } from '../input/table.ts';

/** A creature as plain data. Each field takes what its roster column takes. */
export interface RosterEntry {
  name: string;
  /** Who it fights for. A log row may target a whole side. */
  side?: string;
  /** 3 makes `Goblin 1` to `Goblin 3`. */
  count?: number | string;
  size?: string;
  /** `undead` and `construct` change the rules. */
  type?: string;
  race?: string;
  /** `fighter 4/rogue 5`. */
  class?: string;
  level?: number | string;
  /** `5d10+15`, `1/2 d8`. */
  hitDice?: number | string;
  hp?: number | string;
  str?: number | string;
  /** The score, or a dash for none. */
  con?: number | string;
  int?: number | string;
  cha?: number | string;
  baseAttack?: number | string;
  /** `Diehard, Toughness`. */
  feats?: string;
  /** Overrides the computed maximum. */
  maxVigor?: number | string;
  /** Overrides the computed maximum. */
  maxWounds?: number | string;
  ac?: number | string;
  touch?: number | string;
  flatFooted?: number | string;
  init?: number | string;
  fort?: number | string;
  /** `greatsword +14/+9/+4 (2d6+9/19-20)`. */
  attack?: string;
  /** `10/cold iron and good`. */
  dr?: string;
  /** `acid 5, fire 10`. */
  resist?: string;
  immune?: string;
  vulnerable?: string;
  fastHealing?: number | string;
  /** `5 (acid or fire)`. */
  regeneration?: number | string;
  armorBonus?: number | string;
  armorHp?: number | string;
  armorHardness?: number | string;
  blockHp?: number | string;
  blockHardness?: number | string;
}

export type RosterKey = keyof RosterEntry;

export const ROSTER_HEADERS: Headers<RosterKey> = {
  name: ['Name', 'Creature', 'Character', 'Monster', 'Character Name', 'Creature Name', 'Monster Name', 'Combatant'],
  side: ['Side', 'Team', 'Faction'],
  count: ['Count', 'Quantity', 'Qty', 'Copies'],
  size: ['Size'],
  type: ['Type', 'Creature Type'],
  race: ['Race'],
  class: ['Class', 'Classes', 'Class1'],
  level: ['Level', 'Lvl', 'Character Level'],
  hitDice: ['Hit Dice', 'HD', 'Hit Die'],
  hp: ['HP', 'Max HP', 'Hit Points', 'Max Hit Points', 'HP Max'],
  str: ['Str', 'Strength'],
  con: ['Con', 'Constitution', 'Con Score'],
  int: ['Int', 'Intelligence'],
  cha: ['Cha', 'Charisma'],
  baseAttack: ['Base Attack', 'BAB', 'Base Atk', 'Base Attack Bonus'],
  feats: ['Feats', 'Feat'],
  maxVigor: ['Max Vigor', 'Max Vigour', 'Maximum Vigor', 'Vigor Max', 'Vigor', 'Vigour', 'Vigor Points', 'VP'],
  maxWounds: ['Max Wounds', 'Maximum Wounds', 'Wounds Max', 'Wounds', 'Wound Points', 'WP'],
  ac: ['AC', 'Armor Class', 'Armour Class'],
  touch: ['Touch', 'AC Touch', 'Touch AC'],
  flatFooted: ['Flat-footed', 'AC Flat-footed', 'Flat-footed AC', 'FF', 'FF AC'],
  init: ['Init', 'Initiative'],
  fort: ['Fort', 'Fortitude', 'Fort Save'],
  attack: ['Attack', 'Full Attack', 'Attacks', 'Melee'],
  dr: ['DR', 'Damage Reduction'],
  resist: ['Resist', 'Resistance', 'Resistances', 'Energy Resistance'],
  immune: ['Immune', 'Immunity', 'Immunities'],
  vulnerable: ['Vulnerable', 'Vulnerability', 'Vulnerabilities', 'Weaknesses', 'Weakness'],
  fastHealing: ['Fast Healing'],
  regeneration: ['Regeneration', 'Regen'],
  armorBonus: ['Armor Bonus', 'Armour Bonus'],
  armorHp: ['Armor HP', 'Armour HP', 'Armor Hit Points'],
  armorHardness: ['Armor Hardness', 'Armour Hardness'],
  blockHp: ['Block HP', 'Shield HP'],
  blockHardness: ['Block Hardness', 'Shield Hardness'],
};

/**
 * A converted roster repeats each `Max Wounds` that it worked out. While the two agree the figure is no override,
 * so a change of Con or of rule set still takes effect.
 */
export const CONVERTED_HEADERS: Headers<RosterKey | 'computedWounds'> = {
  ...ROSTER_HEADERS,
  computedWounds: ['Computed Wounds'],
};
