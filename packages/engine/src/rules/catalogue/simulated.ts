import type { RuleEntry } from './rule.ts';

/** What a simulation assumes of the way that a table plays. */
export const SIMULATED_RULES = {
  'common.withdrawal': {
    heading: 'Simulated fights',
    title: 'The party withdraws',
    origin: 'ruling',
    text: 'A character withdraws when it is wounded under Wounds and Vigor, or at a quarter of its hit points under Wounds and Armor. It stops acting and is not attacked, as long as an ally who is in better shape still fights. It returns when it is healed. A Morale of "fights on" keeps it in the fight. Under plain hit points, nobody withdraws.',
    rulings: [{ id: 'held', text: 'One who is grappled cannot get away, and a helpless ally covers nobody.' }],
  },
  'common.charge': {
    heading: 'Simulated fights',
    title: 'The opening charge',
    origin: 'ruling',
    text: 'A named encounter starts apart. In the first round, a melee attacker whom no foe has reached charges: one attack at +2, and -2 to AC until its next turn. Those who are present, and duellists, are already at blows.',
    rulings: [
      { id: 'tired', text: 'The fatigued and those who must first stand up make the one attack without charging.' },
    ],
  },
  'common.risk': {
    heading: 'Simulated fights',
    title: 'Risk',
    origin: 'ruling',
    text: 'Risk is the chance that someone on a side dies, or that the side does not win. A fight is deadlier or safer if its risk is 5 points or more from that under plain hit points.',
    rulings: [],
  },
} as const satisfies Record<string, RuleEntry>;
