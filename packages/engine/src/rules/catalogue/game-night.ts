import type { RuleEntry } from './rule.ts';

/** The core rules that change wounds and vigor in the course of a night. They hold under every rule set. */
export const GAME_NIGHT_RULES = {
  'common.effects': {
    heading: 'Effects',
    title: 'Buffs and conditions',
    origin: 'core',
    text: 'An effect changes attack rolls, damage, AC, saves, Con or defences from the row that starts it until it ends. The core conditions and the commonest buffs are known by name. The helpless have Dex 0, and are 4 easier again to hit in melee.',
    rulings: [
      { id: 'written', text: "Changes written after a known name replace that name's own." },
      { id: 'label', text: 'Any other bare name is a label, which counts down and changes nothing.' },
      {
        id: 'scores',
        text: 'A change to Str or Dex is taken as what it does to a one-handed attack, AC and Reflex. Miss chances, speed and skills are left to the GM.',
      },
      {
        id: 'take-back',
        text: 'The Con that an effect gave is taken back when it ends, and what is left of its temporary points goes too.',
      },
    ],
  },
  'common.stacking': {
    heading: 'Effects',
    title: 'Stacking',
    origin: 'core',
    text: 'Of two bonuses of one type, only the better counts. Untyped, dodge and circumstance bonuses add up, and so do penalties. The best damage reduction and the best resistance apply. Armor, shield and natural bonuses do not count against touch attacks, and dodge bonuses go with the Dex bonus.',
    rulings: [
      { id: 'same-name', text: 'The same effect again keeps the longer time, and the changes that were written last.' },
      { id: 'worn-armor', text: "An armor bonus adds only what it has over the roster's Armor Bonus." },
    ],
  },
  'common.effect-time': {
    heading: 'Effects',
    title: 'How long an effect lasts',
    origin: 'core',
    text: "An effect works through the end of its last round. One that began in a creature's turn lasts until that turn comes round again.",
    rulings: [
      { id: 'no-turn', text: 'If that turn never comes, it ends with the round in which it would have.' },
      { id: 'rest', text: 'For those who rest, each night counts as a day.' },
    ],
  },
  'common.saves': {
    heading: 'Saving throws',
    title: 'Making a save',
    origin: 'core',
    text: 'A save succeeds when d20 plus its bonus reaches the DC. A natural 1 fails and a natural 20 succeeds. Effects and negative levels count toward all three, changes to Con toward Fortitude, and fatigue toward Reflex.',
    rulings: [
      {
        id: 'result',
        text: 'Unless the row says which, success halves damage and negative energy, and negates anything else.',
      },
      { id: 'unrolled', text: 'A save that has yet to be rolled counts as failed, and is asked for.' },
      {
        id: 'no-attack',
        text: 'A row with a save is no attack roll unless it says so. Damage with a Reflex save fills an area.',
      },
    ],
  },
  'common.immunities': {
    heading: 'Traits',
    title: 'Other immunities',
    origin: 'core',
    text: 'A listed immunity to bleed, ability damage, ability drain, energy drain, precision damage or a condition stops it. Creatures without Con lose none and do not bleed, and only the living take negative levels.',
    rulings: [
      {
        id: 'own-conditions',
        text: 'That goes for the conditions which the rule sets give as well. One that cannot be stunned by a wound is dazed by it.',
      },
    ],
  },
  'common.actions': {
    heading: 'Actions',
    title: 'Spells, breath weapons and uses',
    origin: 'core',
    text: 'An action with no attack roll and no save always lands. Its damage is rolled once, and each target saves. One that recharges can be used again that many rounds later, so a 1 is the next round.',
    rulings: [
      { id: 'rest', text: 'A night of unbroken rest returns every use.' },
      { id: 'critical', text: "An action's attack roll threatens on a 20, and doubles its damage but nothing else." },
    ],
  },
  'common.riders': {
    heading: 'Actions',
    title: 'Riders',
    origin: 'core',
    text: 'What follows "plus" in an attack comes with each hit: Con loss, negative levels, bleed or a condition. A save covers the rider before it, and never the hit.',
    rulings: [{ id: 'log', text: 'Each rider is a row of its own, so a hit that is typed by hand brings a reminder.' }],
  },
} as const satisfies Record<string, RuleEntry>;
