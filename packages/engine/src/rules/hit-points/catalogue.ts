import type { RuleEntry } from '../catalogue/rule.ts';

export const PLAIN_RULES = {
  'hp.hit-points': {
    heading: 'Hit points',
    title: 'Hit points',
    origin: 'core',
    text: 'Damage comes off temporary hit points, and then off hit points. A critical multiplies it and does nothing more.',
    rulings: [{ id: 'massive', text: 'The optional save against massive damage is not used.' }],
  },
  'hp.disabled': {
    heading: 'Hit points',
    title: 'Disabled',
    origin: 'core',
    text: 'At exactly 0 hit points a creature is disabled. It takes one standard or move action a turn, and a standard action costs it 1 hit point.',
    rulings: [],
  },
  'hp.dying': {
    heading: 'Hit points',
    title: 'Dying',
    origin: 'core',
    text: 'Below 0 a creature is unconscious and dying. On each of its turns it makes a DC 10 Con check, less its hit points below 0, to become stable, or loses 1. A natural 20 succeeds, and one that is bleeding fails. Any healing makes it stable, and so does first aid.',
    rulings: [
      { id: 'again', text: 'A stable creature that takes more damage is dying again.' },
      {
        id: 'waking',
        text: 'The stable are taken to be tended. The hourly check to come round is left to the GM, who ends "unconscious" when it succeeds.',
      },
      { id: 'aftermath', text: 'After a simulated fight, a side stabilises its dying if one of it is conscious.' },
    ],
  },
  'hp.death': {
    heading: 'Hit points',
    title: 'Dead at minus Con',
    origin: 'core',
    text: 'A creature dies when its hit points fall to minus its Con. One without Con is destroyed at 0.',
    rulings: [{ id: 'correction', text: 'Only setting its hit points brings it back.' }],
  },
  'hp.diehard': {
    heading: 'Hit points',
    title: 'Diehard below 0',
    origin: 'core',
    text: 'With Diehard, a creature below 0 is stable by itself and acts as if disabled.',
    rulings: [{ id: 'acts', text: 'It always chooses to stay conscious.' }],
  },
  'hp.nonlethal': {
    heading: 'Other harm',
    title: 'Nonlethal hit points',
    origin: 'core',
    text: 'Nonlethal damage is added up apart. A creature is staggered when that equals its hit points, and unconscious when it is more. Past its maximum hit points the rest is lethal, unless it regenerates. It heals at 1 an hour for each level, and a cure removes as much as it heals.',
    rulings: [{ id: 'temporary', text: 'Temporary hit points count toward the total that it is compared with.' }],
  },
  'hp.coup-de-grace': {
    heading: 'Other harm',
    title: 'Finishing off the helpless',
    origin: 'core',
    text: 'A coup de grace is an automatic critical. A survivor dies unless it makes a Fortitude save against DC 10 plus the damage.',
    rulings: [],
  },
  'hp.bleed': {
    heading: 'Other harm',
    title: 'Bleeding hit points',
    origin: 'core',
    text: 'Bleed damage is taken at the end of each round, until any healing or first aid stops it.',
    rulings: [],
  },
  'hp.constitution': {
    heading: 'Other harm',
    title: 'Con and negative levels',
    origin: 'core',
    text: 'Each point of Con modifier gained or lost is worth a hit point for each Hit Die, current and maximum. A negative level takes 5. Con 0 kills, and so do as many negative levels as Hit Dice.',
    rulings: [],
  },
  'hp.rest': {
    heading: 'Healing',
    title: 'Resting off hit points',
    origin: 'core',
    text: 'A night of rest returns 1 hit point for each level, and a day in bed twice that.',
    rulings: [],
  },
} as const satisfies Record<string, RuleEntry>;
