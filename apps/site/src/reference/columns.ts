import type { LogKey, RosterKey } from '@woundbook/engine/sheet';

/** What a column holds, and a value that it takes. A test feeds every such value to the engine. */
export type Column = readonly [holds: string, sample: string];

export const ROSTER_COLUMNS = {
  'Who it is': {
    name: ['What the log calls it.', 'Ash'],
    side: ['Who it fights for. A log row may target a whole side.', 'Party'],
    count: ['Makes that many numbered copies.', '3'],
    size: ['Sets wound points under Wounds and Armor. Blank is Medium.', 'Large'],
    type: ['Undead and constructs follow rules of their own.', 'humanoid'],
    race: ['Checked against the prerequisites of feats.', 'half-orc'],
    class: ['Tells a PC class from an NPC class, for the first Hit Die.', 'fighter 3/rogue 2'],
    level: ['Total Hit Dice.', '5'],
    feats: ['Toughness, Diehard and the two Deathless feats change the rules.', 'Diehard, Toughness'],
  },
  'Its pools': {
    hitDice: ['With the flat bonus, as a stat block prints them.', '5d10+10'],
    hp: ['Maximum hit points.', '37'],
    con: ['The score, or a dash for none.', '14'],
    maxVigor: ['Overrides the vigor worked out from Hit Dice.', '27'],
    maxWounds: ['Overrides the wound points worked out from Con.', '28'],
    str: ['Checked against the prerequisites of feats.', '16'],
    int: ['A dash marks a mindless undead, which gains nothing from rest.', '10'],
    cha: ['Stands in for an undead’s Con under Wounds and Vigor.', '12'],
  },
  'In a fight': {
    attack: ['Its attacks, as a stat block prints them.', 'greatsword +14/+9 (2d6+9/19-20)'],
    baseAttack: ['Checked against the prerequisites of feats.', '6'],
    ac: ['Armor class.', '18'],
    touch: ['Touch AC, which also tells a graze from a clean miss.', '12'],
    flatFooted: ['Flat-footed AC.', '16'],
    init: ['The initiative modifier.', '2'],
    fort: ['The Fortitude save.', '6'],
  },
  Defences: {
    dr: ['Damage reduction, and what overcomes it.', '10/cold iron and good'],
    resist: ['Energy resistance.', 'acid 5, fire 10'],
    immune: ['Damage types, or critical hits.', 'cold, critical hits'],
    vulnerable: ['Damage types that deal half as much again.', 'sonic'],
    fastHealing: ['Vigor or hit points regained each round.', '2'],
    regeneration: ['The same, with what stops it.', '5 (acid or fire)'],
  },
  'Gear, under Wounds and Armor': {
    armorBonus: ['The AC that is lost if its armor is destroyed.', '6'],
    armorHp: ['Its armor’s hit points. Without them, armor damage is not tracked.', '30'],
    armorHardness: ['Its armor’s hardness.', '10'],
    blockHp: ['The hit points of the item that it blocks with.', '15'],
    blockHardness: ['That item’s hardness.', '5'],
  },
} as const satisfies Record<string, Partial<Record<RosterKey, Column>>>;

export const LOG_COLUMNS: Readonly<Record<LogKey, Column>> = {
  target: ['A name, several separated by commas, a side, or all.', 'Ash'],
  event: ['One of the events below. Blank is damage.', 'damage'],
  amount: ['The total as rolled, split by type if it is mixed.', '8 slashing + 4 fire'],
  dice: ['The dice behind the amount, unmultiplied, for rules that count them.', '1d6+2 plus 1d6 fire'],
  details: ['Words separated by commas. Damage also takes its type, and what overcomes DR.', 'crit x3, magic'],
  roll: ['The natural die for the row’s check, or a list for several.', '14'],
  source: ['The attacker, or where temporary points come from.', 'Bandit'],
};
