/** The calculators, by the last part of their address. */
export const CALCULATORS = {
  creature: {
    title: 'Build a creature',
    summary: 'Work out the pools of one creature, some stat blocks or a whole bestiary.',
  },
  attack: {
    title: 'Resolve an attack',
    summary: 'Follow one attack from the d20 to the last wound, or play out a series of hits.',
  },
  recovery: {
    title: 'Healing and recovery',
    summary: 'See what a spell mends now, and how many days the rest will take.',
  },
  odds: {
    title: 'Odds and duels',
    summary: 'Find who falls, and how soon, under each rule set.',
  },
  adventure: {
    title: 'Adventure report',
    summary: 'Paste a party and a chapter, and see which fights break under these rules and what to change.',
  },
  dice: {
    title: 'Dice',
    summary: 'Compare the exact chances of any dice, and see what they do as a hit.',
  },
} as const;
