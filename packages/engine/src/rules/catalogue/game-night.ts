import type { RuleEntry } from './rule.ts';

/** The core rules that change wounds and vigor in the course of a night. They hold under every rule set. */
export const GAME_NIGHT_RULES = {
  'common.effects': {
    heading: 'Effects',
    title: 'Buffs and conditions',
    origin: 'core',
    text: 'An effect changes attack rolls, damage, AC, saves, scores or defences from the row that starts it until it ends. The core conditions and the commonest buffs are known by name. The helpless have Dex 0, and are 4 easier again to hit in melee.',
    rulings: [
      { id: 'written', text: "Changes written after a known name replace that name's own." },
      { id: 'label', text: 'Any other bare name is a label, which counts down and changes nothing.' },
      { id: 'nameless', text: 'Changes with no name, such as "resist fire 20", are an effect that has them.' },
      { id: 'level', text: 'A known name takes a caster level, as in "barkskin (CL 9)", which also gives its time.' },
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
      {
        id: 'same-name',
        text: 'The same name again runs beside the first, each for its own time, and the best of each change applies.',
      },
      { id: 'worn-armor', text: "An armor bonus adds only what it has over the roster's Armor Bonus." },
    ],
  },
  'common.effect-time': {
    heading: 'Effects',
    title: 'How long an effect lasts',
    origin: 'core',
    text: "An effect works through the end of its last round. One that began in a creature's turn ends at that count of the order, even if its maker has died or delayed.",
    rulings: [
      {
        id: 'no-turn',
        text: "Without initiatives it waits for its maker's turn. If that never comes, it ends with the round in which it would have.",
      },
      { id: 'rest', text: 'For those who rest, each night counts as a day.' },
    ],
  },
  'common.scores': {
    heading: 'Effects',
    title: 'Ability scores',
    origin: 'core',
    text: 'Each full 2 points of bonus, damage or penalty is 1, and drain changes the score itself. Str bears on melee attack and damage, CMB and CMD, and half as much again on the damage of a two-handed weapon. Dex bears on ranged attack, AC, Reflex, initiative and CMD, and Wis on Will. A creature is unconscious while damage and drain reach a score other than Con. A night heals 1 damage on each score, and bed rest 2.',
    rulings: [
      { id: 'blank', text: 'Where a score is blank, drain counts as damage does, and a reminder asks for the score.' },
      { id: 'grip', text: 'A weapon is two-handed if its name shows that, or it says "two-handed".' },
    ],
  },
  'common.spells': {
    heading: 'Actions',
    title: 'Spells keep their names',
    origin: 'core',
    text: 'An action named for a known spell needs only its numbers, as in "fireball (CL 7, DC 17)". One that writes its own dice still has the descriptors, spell resistance and special rules of that spell. A save may leave a lesser result, as in "Fort DC 23 for 5d6". Rays are separate attack rolls.',
    rulings: [
      { id: 'level', text: "Without a CL, its user's level stands in." },
      {
        id: 'heal',
        text: 'Heal also ends poison, disease, ability damage and the conditions that it lists. Against the undead it is harm, and harm is heal.',
      },
    ],
  },
  'common.manoeuvres': {
    heading: 'Manoeuvres',
    title: 'CMB and CMD',
    origin: 'core',
    text: 'A manoeuvre succeeds when d20 plus CMB reaches CMD. A natural 1 fails and a natural 20 succeeds. It is at +4 against the stunned, and always works on the helpless.',
    rulings: [{ id: 'blank', text: 'Where either figure is blank, the manoeuvre is not run, and the answer says so.' }],
  },
  'common.saves': {
    heading: 'Saving throws',
    title: 'Making a save',
    origin: 'core',
    text: 'A save succeeds when d20 plus its bonus reaches the DC. A natural 1 fails and a natural 20 succeeds. Effects and negative levels count toward all three, Con toward Fortitude, Dex toward Reflex, and Wis toward Will.',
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
    text: 'What follows "plus" in an attack comes with each hit: ability loss, negative levels, bleed, poison, a manoeuvre or a condition. A save covers the rider before it, and never the hit.',
    rulings: [{ id: 'log', text: 'Each rider is a row of its own, so a hit that is typed by hand brings a reminder.' }],
  },
} as const satisfies Record<string, RuleEntry>;
