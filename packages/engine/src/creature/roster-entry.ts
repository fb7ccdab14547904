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
  /** A creature with one is away until it joins. */
  encounter?: string;
  cr?: number | string;
  ref?: number | string;
  will?: number | string;
  /** `evasion, hardness 5`. */
  traits?: string;
  /** `fireball (7d6 fire, Reflex DC 17 half, 2/day)`, with semicolons between them. */
  actions?: string;
  /** What it can do that is not run. */
  leftOut?: string;
  /** `yields when wounded`. */
  morale?: string;
}

export type RosterKey = keyof RosterEntry;
