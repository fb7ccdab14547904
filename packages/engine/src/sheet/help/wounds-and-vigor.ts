import type { Helps } from '../declaration.ts';

const group = 'Wounds and Vigor';

const OF_A_HIT = ['wv.damage', 'wv.critical', 'wv.nonlethal', 'wv.negative-energy', 'wv.temporary'] as const;

export const VIGOR_HELP: Helps = {
  WOUNDS_AFTER: {
    group,
    summary: 'Wound points after one hit.',
    rules: OF_A_HIT,
    examples: [
      {
        says: 'A ×2 critical for 12 takes the last 5 vigor, then 7 wounds, then 2 more.',
        args: [28, 5, 12, 2],
        gives: [[19]],
      },
      { says: 'One fireball on two creatures.', args: [[[28], [20]], [[5], [30]], 12], gives: [[21], [20]] },
      { says: 'A punch on a creature with no vigor left.', args: [24, 0, 15, null, 'nonlethal'], gives: [[23]] },
    ],
  },
  VIGOR_AFTER: {
    group,
    summary: 'Vigor after one hit.',
    rules: OF_A_HIT,
    examples: [
      { says: 'Temporary vigor takes the first 5 of 7 damage.', args: [24, 10, 7, null, null, 5], gives: [[8]] },
    ],
  },
  VIGOR_TEMP_AFTER: {
    group,
    summary: 'Temporary vigor after one hit.',
    rules: OF_A_HIT,
    examples: [{ says: '4 damage comes off 7 temporary vigor.', args: [24, 6, 4, null, null, 7], gives: [[3]] }],
  },
  WOUNDS_MAX: {
    group,
    summary: 'Wound points for a Constitution score.',
    rules: ['wv.wound-points', 'wv.toughness'],
    examples: [
      { says: 'A hardy dwarf.', args: [16], gives: [[32]] },
      { says: 'The same dwarf at level 5, with Toughness.', args: [16, 5], gives: [[37]] },
    ],
  },
  WOUNDS_THRESHOLD: {
    group,
    summary: 'The wound threshold for a Constitution score.',
    rules: ['wv.wound-points'],
    examples: [{ says: 'With Con 14, a creature is wounded at 14 wounds or fewer.', args: [14], gives: [[14]] }],
  },
  VIGOR_MAX: {
    group,
    summary: "Vigor from the average of a creature's Hit Dice. A flat bonus is ignored.",
    rules: ['wv.vigor'],
    examples: [
      { says: 'A monster.', args: ['20d10+260'], gives: [[110]] },
      { says: 'A fighter of level 5.', args: ['5d10', true], gives: [[32]] },
    ],
  },
  WOUNDS_STATE: {
    group,
    summary: 'Whether a creature is fine, wounded or dead.',
    rules: ['wv.wounded', 'wv.death'],
    examples: [
      {
        says: 'Above the threshold, on it, and at 0.',
        args: [[[15], [14], [0]], 14],
        gives: [['fine'], ['wounded'], ['dead']],
      },
    ],
  },
  WOUNDS_AFTER_HEAL: {
    group,
    summary: 'Wound points after healing that is aimed at wounds.',
    rules: ['wv.healing', 'common.healing'],
    examples: [
      { says: 'A 6d6 channel heals 6.', args: [13, 28, '6d6'], gives: [[19]] },
      { says: 'A heal spell at caster level 12 stops at the maximum.', args: [20, 28, 12], gives: [[28]] },
    ],
  },
  VIGOR_AFTER_HEAL: {
    group,
    summary: 'Vigor after healing that is aimed at vigor.',
    rules: ['wv.healing', 'common.healing'],
    examples: [{ says: 'A cure for 13.', args: [4, 30, 13], gives: [[17]] }],
  },
  WOUNDS_AFTER_REST: {
    group,
    summary: 'Wound points after nights of sleep or days of bed rest.',
    rules: ['wv.rest'],
    examples: [
      { says: 'A week of sleep.', args: [12, 28, 7], gives: [[19]] },
      { says: 'Two days in bed at level 6.', args: [12, 28, 2, 'bed', 6], gives: [[18]] },
    ],
  },
  VIGOR_AFTER_REST: {
    group,
    summary: 'Vigor after a night of sleep or a day of bed rest.',
    rules: ['wv.rest'],
    examples: [
      { says: 'A full night.', args: [4, 30], gives: [[30]] },
      { says: 'An ambush in the small hours.', args: [4, 30, 'interrupted'], gives: [[4]] },
    ],
  },
};
