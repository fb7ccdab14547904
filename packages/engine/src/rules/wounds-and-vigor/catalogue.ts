import type { RuleEntry } from '../catalogue/rule.ts';

export const VIGOR_RULES = {
  'wv.wound-points': {
    heading: 'The two pools',
    title: 'Wound points',
    text: 'Wound points measure real injury. Double the Constitution score to find them. The score itself is the wound threshold.',
    rulings: [
      {
        id: 'no-con',
        text: 'Without a Con score, an undead uses its Charisma (10 if unknown) and anything else uses 10.',
        switch: 'no-con-wounds',
      },
      {
        id: 'unliving',
        text: 'Such a creature ignores nonlethal damage and changes to Con, and never falls unconscious.',
      },
    ],
  },
  'wv.vigor': {
    heading: 'The two pools',
    title: 'Vigor',
    text: 'Vigor is the skill and stamina that turn a blow into a near miss. Roll it like hit points, leaving out the Con modifier. The first die counts in full only if it comes from a PC class. A fraction of a Hit Die gives none.',
    rulings: [
      { id: 'stated', text: 'A Max Vigor in the roster stands as it is.' },
      {
        id: 'from-hit-points',
        text: 'With hit points known, vigor is those hit points less the flat bonus on the Hit Dice. If no bonus is written, it is taken to be level × Con modifier, plus Toughness.',
      },
      {
        id: 'extra',
        switch: 'extra-hit-points',
        text: "Flat hit points that neither Con nor Toughness explains, such as a favoured class's or a construct's, stay as vigor. Undead have none.",
      },
      {
        id: 'average',
        text: "Without hit points, vigor is the dice's average. The NPC classes are adept, aristocrat, commoner, expert and warrior.",
      },
    ],
  },
  'wv.damage': {
    heading: 'Taking damage',
    title: 'Damage',
    text: 'Damage comes off temporary vigor, then vigor. Whatever is left over comes off wounds.',
    rulings: [{ id: 'below-zero', text: 'Wounds may fall below 0. Vigor never does.' }],
  },
  'wv.wounded': {
    heading: 'Taking damage',
    title: 'Wounded',
    text: 'With wounds down to the threshold or lower, a creature is wounded, and it is staggered for as long as that lasts.',
    rulings: [],
  },
  'wv.strain': {
    heading: 'Taking damage',
    title: 'Acting while wounded',
    text: 'A standard or move action costs a wounded creature 1 wound. It then passes out unless it makes a Constitution check against DC 10.',
    rulings: [
      { id: 'once', text: 'It pays once a turn, and a swift action is free.' },
      {
        id: 'unconscious',
        text: 'An unconscious creature loses nothing further, and wakes when it regains any wound point.',
      },
      { id: 'no-automatic', text: 'The check is d20 plus the modifier, with no automatic result on a 1 or a 20.' },
    ],
  },
  'wv.death': {
    heading: 'Taking damage',
    title: 'Death',
    text: 'Death comes when no wound points are left.',
    rulings: [{ id: 'con', text: 'It also comes when Con damage and drain together reach the score.' }],
  },
  'wv.critical': {
    heading: 'Special damage',
    title: 'Critical hits',
    text: "A critical deals its multiplied damage in the usual order, and then as many wounds as the weapon's multiplier, however much vigor is left.",
    rulings: [{ id: 'stopped', text: 'If damage reduction or resistance stops the whole hit, it deals no wounds.' }],
  },
  'wv.nonlethal': {
    heading: 'Special damage',
    title: 'Nonlethal damage',
    text: 'Nonlethal damage takes vigor and never spills over. Against a creature with no vigor of either kind, each hit deals 1 wound instead, or the multiplier for a critical.',
    rulings: [
      {
        id: 'before',
        text: 'Vigor is judged before the hit, so a nonlethal critical against any remaining vigor deals no wounds.',
      },
    ],
  },
  'wv.negative-energy': {
    heading: 'Special damage',
    title: 'Negative energy',
    text: 'The attacker aims negative energy at one pool. Against vigor it deals its usual amount and never spills over. Against wounds it deals 1 for each die, or the caster level if the effect is counted by level.',
    rulings: [
      { id: 'save', text: 'A save halves either one.' },
      {
        id: 'undead',
        text: 'It heals undead as healing would, and does nothing to constructs. Positive energy harms undead in the same two ways.',
      },
    ],
  },
  'wv.temporary': {
    heading: 'Special damage',
    title: 'Temporary vigor',
    text: 'Temporary hit points arrive as temporary vigor, which is lost first. Damage aimed at wounds alone leaves it untouched.',
    rulings: [],
  },
  'wv.trigger': {
    heading: 'Special damage',
    title: 'Effects at 0 hit points',
    text: 'Anything that would happen at 0 hit points happens when the target is wounded.',
    rulings: [{ id: 'disintegrate', text: 'So disintegrate kills a target that is wounded once its damage is dealt.' }],
  },
  'wv.harm': {
    heading: 'Special damage',
    title: 'Harm',
    text: 'An effect that would leave 1 hit point, as harm does, leaves wounds above the threshold.',
    rulings: [{ id: 'already', text: 'A target already at or below its threshold loses none.' }],
  },
  'wv.coup-de-grace': {
    heading: 'Special damage',
    title: 'Coup de grace',
    origin: 'ruling',
    text: 'As in the core rules, it is an automatic critical, and a survivor dies unless it makes a Fortitude save against DC 10 plus the damage dealt.',
    rulings: [],
  },
  'wv.bleed': {
    heading: 'Special damage',
    title: 'Bleed',
    origin: 'ruling',
    text: 'Bleed is ordinary damage at the end of each round, vigor first. Only the largest bleed counts, and any healing or first aid ends it. Creatures without Con, and those that heal every round, do not bleed.',
    rulings: [],
  },
  'wv.negative-levels': {
    heading: 'Special damage',
    title: 'Negative levels',
    origin: 'ruling',
    text: "Each negative level takes 5 from current and maximum vigor, and 1 from attacks, saves and checks. Wounds stay. As many as the creature's level kill it.",
    rulings: [],
  },
  'wv.con-damage': {
    heading: 'Constitution',
    title: 'Con damage',
    text: 'Every point of Con damage takes 2 wounds. The threshold does not move.',
    rulings: [
      { id: 'maximum', text: 'The maximum falls too, so healing cannot bring those wounds back.' },
      { id: 'checks', text: 'Con checks are at -1 for every 2 points.' },
    ],
  },
  'wv.con-drain': {
    heading: 'Constitution',
    title: 'Con drain and penalties',
    text: 'Every point of drain or penalty takes 1 wound until it is lifted. The threshold does not move.',
    rulings: [
      { id: 'maximum', text: 'The maximum falls too.' },
      {
        id: 'checks',
        text: 'Drain lowers the score for checks. A penalty gives -1 for every 2 points, and counts for at most Con - 1.',
      },
    ],
  },
  'wv.con-bonus': {
    heading: 'Constitution',
    title: 'Con bonuses',
    origin: 'ruling',
    text: 'Each point of a temporary bonus, such as rage, adds 2 wounds, current and maximum, and 1 to the threshold. They go when it ends, which can kill.',
    rulings: [],
  },
  'wv.restoration': {
    heading: 'Constitution',
    title: 'Restoration',
    text: 'Each point of Con damage restored brings back 2 wounds. Lifting drain or a penalty returns the wounds that it took.',
    rulings: [{ id: 'no-more', text: 'It never restores more points than were lost.' }],
  },
  'wv.healing': {
    heading: 'Healing',
    title: 'Healing',
    text: 'The healer names a pool before rolling. Vigor gets the usual amount. Wounds get 1 for each die, or the caster level if the effect is counted by level.',
    rulings: [],
  },
  'wv.rest': {
    heading: 'Healing',
    title: 'Rest',
    text: 'Eight hours of sleep return all vigor and 1 wound, and a broken night returns nothing. A whole day in bed returns all vigor and half the level in wounds.',
    rulings: [
      { id: 'bed', text: 'Bed rest returns at least 1 wound.' },
      { id: 'con', text: 'A night also heals 1 Con damage, and bed rest 2, which returns the wounds that it took.' },
    ],
  },
  'wv.toughness': {
    heading: 'Feats',
    title: 'Toughness',
    text: 'It adds 1 wound point a level, in place of hit points.',
    rulings: [{ id: 'threshold', text: 'The threshold does not move.' }],
  },
  'wv.diehard': {
    heading: 'Feats',
    title: 'Diehard',
    text: 'Below its threshold, the creature stays conscious without a check.',
    rulings: [
      {
        id: 'after',
        text: 'This is judged after the wound for acting is paid, so it always applies. The creature is still staggered.',
      },
    ],
  },
  'wv.deathless-initiate': {
    heading: 'Feats',
    title: 'Deathless Initiate',
    text: 'Being wounded does not stagger the creature, and gives it +2 on melee attack and damage rolls. Any action, even a swift one, then costs 1 wound, once a round. It needs Str 13, Con 13, Diehard, Endurance, base attack +6, and orc or half-orc blood.',
    rulings: [
      {
        id: 'prerequisites',
        text: 'It implies Diehard. Unmet prerequisites bring a note, and the feat still applies.',
      },
    ],
  },
  'wv.deathless-master': {
    heading: 'Feats',
    title: 'Deathless Master',
    text: 'Acting while wounded costs the creature nothing. It needs Deathless Initiate and its prerequisites, with Con 15, Ironhide and base attack +9.',
    rulings: [{ id: 'implies', text: 'It implies Deathless Initiate and Diehard, so there is no check.' }],
  },
} as const satisfies Record<string, RuleEntry>;
