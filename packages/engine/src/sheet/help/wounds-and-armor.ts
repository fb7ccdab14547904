import type { Helps } from '../declaration.ts';

const group = 'Wounds and Armor';

export const ARMOR_HELP: Helps = {
  WAR_WOUNDS_MAX: {
    group,
    summary: 'Wound points for a Constitution score and a size.',
    rules: ['war.wound-points', 'war.no-constitution'],
    examples: [
      { says: 'An average human.', args: [10], gives: [[20]] },
      { says: 'A Huge beast.', args: [20, 'Huge'], gives: [[80]] },
      { says: 'A skeleton.', args: ['-', 'Medium', '1d12'], gives: [[10]] },
    ],
  },
  WAR_WOUNDS_AFTER: {
    group,
    summary: 'Wound points after a confirmed critical.',
    rules: ['war.critical', 'war.resistance'],
    examples: [
      { says: 'A greatsword: 2 dice ×2.', args: [20, '2d6+3'], gives: [[16]] },
      { says: 'DR 5 divides 6 wounds down to 1.', args: [20, '2d6', 3, 5], gives: [[19]] },
    ],
  },
  WAR_STATE: {
    group,
    summary: 'Whether hit points leave a creature fine, fatigued, exhausted or unconscious.',
    rules: ['war.hit-points', 'war.knockout'],
    examples: [
      {
        says: 'Half, just under half, a quarter, and none.',
        args: [[[20], [19], [10], [0]], 40],
        gives: [['fine'], ['fatigued'], ['exhausted'], ['unconscious']],
      },
    ],
  },
  WAR_COUP_DE_GRACE: {
    group,
    summary: 'Wound points after a coup de grace.',
    rules: ['war.coup-de-grace', 'war.resistance'],
    examples: [
      { says: 'A flaming dagger for 4, with 1d6 sneak attack.', args: [20, 4, 2], gives: [[14]] },
      { says: 'A sap.', args: [20, 6, null, null, 2], gives: [[18]] },
    ],
  },
  WAR_BLEED_MINUTES: {
    group,
    summary: 'Minutes until a creature bleeds to death, or "never".',
    rules: ['war.bleeding'],
    examples: [{ says: '15 wounds left, after two criticals.', args: [15, 2], gives: [[8]] }],
  },
  WAR_PICTURE: {
    group,
    summary: 'How a wound looks: its share of the body, in words.',
    rules: ['war.picture'],
    examples: [
      {
        says: 'One wound on an average human.',
        args: [1, 20],
        gives: [['5% of the body: as much as a hand or a foot']],
      },
    ],
  },
  WAR_HP_AFTER_REST: {
    group,
    summary: "Hit points after a night's rest.",
    rules: ['war.rest'],
    examples: [{ says: 'A 6, with Con 14.', args: [20, 40, 6, 14], gives: [[28]] }],
  },
  WAR_RECOVERY_WEEKS: {
    group,
    summary: 'The average number of weeks to heal some wounds without magic.',
    rules: ['war.recovery'],
    examples: [
      { says: 'With Con 18, three weekly checks in four succeed.', args: [6, 18], gives: [[8]] },
      { says: 'The same wounds, untreated.', args: [6, 18, 'untreated'], gives: [[51.4286]] },
    ],
  },
};
