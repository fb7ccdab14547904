import type { RuleEntry } from './rule.ts';

export const COMMON_RULES = {
  'common.attack': {
    heading: 'Attacks',
    title: 'The attack roll',
    origin: 'core',
    text: 'An attack hits when d20 plus its bonus reaches the AC. A natural 1 always misses and a natural 20 always hits. A roll in the threat range threatens only if it hits, and a second roll at the same bonus confirms it.',
    rulings: [
      {
        id: 'blank-flat-footed',
        text: 'A creature with no flat-footed AC in the roster keeps its full AC when caught flat-footed.',
      },
      {
        id: 'total',
        text: "A player's total is taken to include the attacker's own bonuses. The die is asked for only where a bonus within 5 of the expected one would make it a threat, a 1 or a 20 that matters.",
      },
    ],
  },
  'common.conditions': {
    heading: 'Attacks',
    title: 'Conditions in a fight',
    origin: 'core',
    text: 'Fatigue takes 2 from Str and Dex, and exhaustion takes 6. A night of rest ends both. A stunned creature is at its flat-footed AC less 2. An unconscious one is at its flat-footed AC less 5, and 4 lower again against melee. The dazed, stunned and unconscious cannot act; the staggered get one standard or move action.',
    rulings: [],
  },
  'common.critical-damage': {
    heading: 'Attacks',
    title: 'Critical damage',
    origin: 'core',
    text: "A critical rolls the weapon's dice and flat bonuses once for each multiple. Extra dice, such as sneak attack or flaming, are rolled once.",
    rulings: [
      {
        id: 'log',
        text: 'The log takes damage already multiplied. With "unmultiplied" it multiplies the first part of the amount itself.',
      },
    ],
  },
  'common.minimum': {
    heading: 'Attacks',
    title: 'Minimum damage',
    origin: 'core',
    text: 'When penalties bring weapon damage below 1, the hit deals 1 before damage reduction.',
    rulings: [
      {
        id: 'nonlethal',
        text: 'That point is nonlethal under Wounds and Vigor, and ordinary damage under Wounds and Armor.',
      },
    ],
  },
  'common.defences': {
    heading: 'Defences',
    title: 'Saves, resistance and damage reduction',
    origin: 'core',
    text: 'Each part of a hit is halved by a successful save, raised by half for a vulnerability, and then cut by resistance or stopped by immunity. Damage reduction comes off the weapon parts together, unless the hit overcomes it: "and" needs every quality, "or" any one, and a dash cannot be overcome.',
    rulings: [
      { id: 'untyped', text: 'Damage that names no type is weapon damage, unless it is marked "spell" or "force".' },
      {
        id: 'critical-immunity',
        text: 'Immunity to critical hits stops all that a critical adds: the multiplied damage and the wounds.',
      },
    ],
  },
  'common.life-energy': {
    heading: 'Defences',
    title: 'Undead and constructs',
    origin: 'core',
    text: 'Positive energy harms the undead and negative energy heals them. Neither does anything to a construct. Constructs and mindless undead gain nothing from rest.',
    rulings: [
      {
        id: 'mindless',
        text: 'An undead is mindless when its Int is a dash. With Int left blank it rests, and a reminder asks for the score.',
      },
    ],
  },
  'common.healing': {
    heading: 'Healing',
    title: 'Maximums and the dead',
    origin: 'core',
    text: 'Healing stops at the maximum. The dead take neither damage nor healing.',
    rulings: [
      {
        id: 'correction',
        text: 'Only setting its wounds brings a creature back. That also clears any Con loss that killed it.',
      },
    ],
  },
  'common.temporary': {
    heading: 'Healing',
    title: 'Temporary points',
    origin: 'core',
    text: 'Temporary points are lost before real ones, and healing does not restore them.',
    rulings: [
      {
        id: 'sources',
        text: 'Points from different sources add up, and the oldest go first. The same source, or none named, keeps the larger amount.',
      },
      { id: 'rest', text: 'Unless an effect gave them, they outlast rest and end when the log ends them.' },
    ],
  },
  'common.regeneration': {
    heading: 'Healing',
    title: 'Fast healing and regeneration',
    origin: 'ruling',
    text: 'Both restore vigor or hit points at the end of each round. While regeneration works, only a loss of Con takes the creature below 1 wound: any other loss that would leaves it unconscious. It also regains 1 wound a round while it is wounded.',
    rulings: [
      {
        id: 'stopped',
        text: 'Damage of a kind that stops regeneration costs the creature that round of it. That damage, any more before the round ends, and disintegrate all kill as usual.',
      },
      {
        id: 'death',
        text: 'A table may rule instead that regeneration neither holds off death nor restores wounds.',
        switch: 'regeneration-and-death',
      },
      {
        id: 'war',
        text: 'Under Wounds and Armor, the loss that would kill leaves 1 wound and 0 hit points. Each round of regeneration stops all bleeding, and restores 1 wound until more than half are whole. This needs a Con score.',
      },
      { id: 'hp', text: 'With plain hit points, it stays 1 above the total at which it would die.' },
    ],
  },
} as const satisfies Record<string, RuleEntry>;
