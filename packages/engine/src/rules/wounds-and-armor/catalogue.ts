import type { RuleEntry } from '../catalogue/rule.ts';

export const ARMOR_RULES = {
  'war.hit-points': {
    heading: 'Hit points',
    title: 'Hit points and fatigue',
    text: 'Hit points are worked out as usual, and stand for stamina and bruises. Under half of them, a creature is fatigued. At a quarter or less, it is exhausted. Both pass as hit points return.',
    rulings: [{ id: 'floor', text: 'Hit points stop at 0, and only the worse of the two conditions shows.' }],
  },
  'war.exertion': {
    heading: 'Hit points',
    title: 'Exertion',
    text: 'Getting tired through effort costs hit points to match. Being made tired by magic costs none.',
    rulings: [{ id: 'highest', text: 'Hit points fall to the highest value that gives the condition.' }],
  },
  'war.knockout': {
    heading: 'Hit points',
    title: 'Knockout',
    text: 'At 0 hit points a creature passes out, for a minute per point of damage beyond 0, or for 5 rounds if there was none.',
    rulings: [
      { id: 'further', text: 'Further damage adds its minutes.' },
      {
        id: 'waking',
        text: 'Regaining hit points wakes it at once. If the time runs out first, it wakes at 0, exhausted.',
      },
    ],
  },
  'war.combat-fee': {
    heading: 'Hit points',
    title: 'The combat fee',
    text: 'Optional: a turn spent on a standard action, a full-round action or two moves costs 1 hit point.',
    rulings: [
      {
        id: 'switch',
        switch: 'combat-fee',
        text: 'It is off unless the campaign turns it on. Creatures without Con never pay.',
      },
    ],
  },
  'war.spell-fatigue': {
    heading: 'Hit points',
    title: 'Spell fatigue',
    text: 'Optional: casting costs the caster one die of hit points for each level of the spell.',
    rulings: [{ id: 'switch', switch: 'spell-fatigue', text: 'It is off unless the campaign picks a die.' }],
  },
  'war.wound-points': {
    heading: 'Wounds',
    title: 'Wound points',
    text: 'Wound points are the body itself, and come from Constitution and size: 1 for Fine, half of Con for Diminutive, Con for Tiny, twice Con from Small to Large, 4 times for Huge, 8 for Gargantuan and 16 for Colossal.',
    rulings: [{ id: 'death', text: 'Every creature has at least 1, and dies at 0 or fewer.' }],
  },
  'war.picture': {
    heading: 'Wounds',
    title: 'Picturing a wound',
    text: 'Think of the body as cut into as many equal parts as it has wound points. For an average human, one part in twenty is a hand or a foot.',
    rulings: [{ id: 'share', text: 'A loss is described by its share of the maximum.' }],
  },
  'war.shock': {
    heading: 'Wounds',
    title: 'Daze and stun',
    text: 'Losing wounds dazes a creature for a round per wound. Losing over a quarter of them to one hit stuns it instead.',
    rulings: [
      { id: 'maximum', text: 'The quarter is of the maximum, not of what was left.' },
      { id: 'overlap', text: 'Overlapping durations keep the longer one, and stunned hides dazed.' },
      {
        id: 'blood-loss',
        switch: 'bleed-dazes',
        text: 'Wounds lost to bleeding daze like any others, but never stun.',
      },
    ],
  },
  'war.bleeding': {
    heading: 'Wounds',
    title: 'Bleeding',
    text: 'Every hit that wounds goes on to cost 1 more wound each minute.',
    rulings: [
      {
        id: 'clock',
        text: 'Minutes count from the first open wound. Each round, durations count down and then any blood is lost.',
      },
      {
        id: 'first-aid',
        text: 'First aid (Heal DC 15) or any healing of wounds stops all of it. Nobody can rest or recover until then.',
      },
    ],
  },
  'war.bleed': {
    heading: 'Wounds',
    title: 'Bleed damage',
    origin: 'ruling',
    text: 'Bleed damage opens a wound that costs that many wounds a minute, unless the creature is already losing as many. It ends as any bleeding does.',
    rulings: [],
  },
  'war.negative-energy': {
    heading: 'Wounds',
    title: 'Negative energy',
    origin: 'ruling',
    text: 'Negative energy costs the living hit points, and no wounds. It restores the hit points of the undead. Harm leaves the last hit point.',
    rulings: [],
  },
  'war.negative-levels': {
    heading: 'Wounds',
    title: 'Negative levels',
    origin: 'ruling',
    text: "Each negative level takes 5 from current and maximum hit points, and 1 from attacks and saves. Wounds stay. As many as the creature's level kill it.",
    rulings: [],
  },
  'war.no-constitution': {
    heading: 'Wounds',
    title: 'Creatures without Constitution',
    text: 'They have 10 wound points for each Hit Die. Every hit wounds them as a critical would, but they suffer no penalties for it and do not bleed.',
    rulings: [
      {
        id: 'immunity',
        text: 'These wounds ignore immunity to critical hits. Only a real threat, or surprise, multiplies the hit point damage.',
      },
      { id: 'tireless', text: 'They take no fatigue, daze, stun or subdual damage.' },
      { id: 'at-zero', switch: 'no-con-at-zero', text: 'At 0 hit points they are destroyed, as in the core rules.' },
    ],
  },
  'war.constitution': {
    heading: 'Wounds',
    title: 'Changes to Constitution',
    text: 'Once set, wound points ignore changes to Con. The exception is a point gained at every fourth level, which raises them by the multiple for the size.',
    rulings: [
      { id: 'increase', text: 'That increase raises current wounds as well as the maximum.' },
      { id: 'hit-points', text: 'Hit points follow the modifier as usual, and Con 0 kills.' },
    ],
  },
  'war.size': {
    heading: 'Wounds',
    title: 'Changes of size',
    text: 'Wound points gained or lost by changing size are temporary, and stop wound damage only.',
    rulings: [
      {
        id: 'growing',
        text: 'Growing grants the difference. It is spent first, causes no daze or bleeding, and is gone on returning.',
      },
      {
        id: 'shrinking',
        text: 'Shrinking takes the difference off current and maximum wounds, leaving at least 1. Returning gives back what it took.',
      },
    ],
  },
  'war.armor-class': {
    heading: 'Attacks',
    title: 'Misses and grazes',
    text: 'An attack below touch AC misses cleanly, and endangers whatever is beside the target (melee) or behind it (ranged). One that reaches touch AC but not full AC grazes the armor, and glances into an adjacent square picked with a d8, as for a splash weapon.',
    rulings: [{ id: 'equal', text: 'Equalling the AC hits. The original says both "meet" and "exceed".' }],
  },
  'war.stray': {
    heading: 'Attacks',
    title: 'Strays',
    text: "A miss or graze may stray once. Take 10 from the attack roll and compare it with the bystander's flat-footed AC. If it hits, the bystander takes the damage that the target would have.",
    rulings: [
      {
        id: 'surprise',
        switch: 'stray-surprise',
        text: 'Flat-footed only sets the AC here, so the stray is an ordinary hit.',
      },
      { id: 'natural-one', text: 'A natural 1 misses the bystander too.' },
    ],
  },
  'war.armor-damage': {
    heading: 'Attacks',
    title: 'Armor damage',
    text: 'An ordinary hit deals its damage twice over: to hit points, and to the armor that took the blow.',
    rulings: [
      {
        id: 'object',
        text: 'Armor takes it before damage reduction, as an object: half from ranged weapons, fire and electricity, a quarter from cold, and then less its hardness.',
      },
      {
        id: 'tracked',
        text: 'It is tracked only where the roster gives its hit points. Destroyed armor loses its AC bonus.',
      },
    ],
  },
  'war.block': {
    heading: 'Attacks',
    title: 'Blocking',
    text: "Optional: a defender who sees the blow coming may meet it with an item in hand, or with one drawn by a free hand and Quick Draw. The item's hardness comes off the damage, the armor is spared, and the item takes the whole blow.",
    rulings: [
      { id: 'object', text: 'The item takes it as an object, and the block comes before damage reduction.' },
      {
        id: 'unable',
        text: 'With a destroyed item, or while stunned, the block fails and the hit is an ordinary one.',
      },
    ],
  },
  'war.subdual': {
    heading: 'Attacks',
    title: 'Subdual damage',
    text: 'Subdual damage takes hit points only: no wounds, and no harm to armor or a blocking item. A threat multiplies it, and needs no confirming.',
    rulings: [],
  },
  'war.threat': {
    heading: 'Attacks',
    title: 'Threats',
    text: 'Any threat multiplies the hit point damage, whether or not it is confirmed. It goes round the armor, and cannot be blocked.',
    rulings: [],
  },
  'war.critical': {
    heading: 'Attacks',
    title: 'Critical hits',
    text: "A confirmed threat also deals wounds: the attack's number of damage dice times its multiplier.",
    rulings: [
      {
        id: 'extra-dice',
        switch: 'extra-dice',
        text: 'Every die counts and is multiplied, sneak attack and flaming included.',
      },
      { id: 'flat', text: 'A weapon that deals a flat amount counts as one die.' },
    ],
    erratum:
      'The original gives 6 wounds for a greatsword. By its own rule, 2d6 at ×2 is 4; it takes a ×3 weapon to make 6.',
  },
  'war.surprise': {
    heading: 'Attacks',
    title: 'Surprise',
    text: 'Any hit on a flat-footed or helpless target is a critical.',
    rulings: [
      { id: 'confirmed', text: 'It is a confirmed one, and the unconscious are helpless.' },
      {
        id: 'attack-roll',
        text: 'Here, and for creatures without Con, a hit means an attack roll: not an area spell or a fall. Damage that is all energy is one only if the row or its Source says so.',
      },
    ],
  },
  'war.coup-de-grace': {
    heading: 'Attacks',
    title: 'Coup de grace',
    text: "The weapon's damage, with ability and enhancement bonuses, goes straight to wounds. Each extra die adds just 1. A subdual coup de grace deals wounds equal to the multiplier.",
    rulings: [
      { id: 'plain', text: 'It is not multiplied, takes no hit points and calls for no Fortitude save.' },
      {
        id: 'resistance',
        text: 'Damage reduction applies as it does to any wounds. A living creature immune to critical hits takes none.',
      },
    ],
    erratum:
      'The original gives 1d4+2 for a +1 flaming dagger with 1d6 sneak attack. It leaves out the flaming die: the rule makes it 1d4+3.',
  },
  'war.environment': {
    heading: 'Attacks',
    title: 'The environment',
    text: 'The GM may decide that a fall, lava, acid, burning or the like also deals 1 wound for each of its dice.',
    rulings: [{ id: 'marked', text: 'It does so only when the GM marks the damage "environment".' }],
  },
  'war.resistance': {
    heading: 'Attacks',
    title: 'Resistance against wounds',
    text: 'Suggested: damage reduction and energy resistance divide wounds, rounding down, instead of subtracting from them. Values under 5 then rise by 1, since dividing by 1 does nothing.',
    rulings: [
      {
        id: 'divide',
        switch: 'resistance-vs-wounds',
        text: 'Each part is divided by whatever resists it. Hit point damage is reduced as usual, and wounds are worked out apart from it.',
      },
      {
        id: 'raise',
        switch: 'raise-low-resistance',
        text: 'Low values rise only while dividing is in use, and then for hit points too.',
      },
      { id: 'immunity', text: 'Immunity stops the wounds. Vulnerability adds none.' },
    ],
  },
  'war.rest': {
    heading: 'Healing',
    title: 'Rest',
    text: 'Hit points come back with rest: on waking each day, roll one Hit Die and add the Con modifier.',
    rulings: [
      { id: 'cures', text: 'That is natural healing. Cure spells still restore hit points.' },
      { id: 'die', text: "Roll the creature's largest Hit Die. It regains at least 1." },
      {
        id: 'conditions',
        text: 'Rest ends daze, stun, knockout and magical fatigue. A broken night ends the first three and restores nothing.',
      },
      { id: 'con', text: 'A night also heals 1 Con damage, and bed rest 2, without healing wounds.' },
    ],
  },
  'war.recovery': {
    heading: 'Healing',
    title: 'Recovering from wounds',
    text: 'With the Heal skill applied daily, a Con check against DC 10 heals 1 wound a week. Left untreated, it takes a month and DC 15, and the patient must save against disease.',
    rulings: [
      { id: 'numbers', text: 'Treatment is Heal DC 15, a month is 30 days, and the save is a daily Fortitude DC 12.' },
      {
        id: 'con',
        text: 'Con damage mends by 1 a night meanwhile, and each check comes at the end of its week or month.',
      },
      {
        id: 'nights',
        text: 'Each day is also a night of rest, with the Hit Die at its average. The total is rounded down.',
      },
    ],
  },
  'war.magic': {
    heading: 'Healing',
    title: 'Healing magic',
    text: 'Cure and vigor spells do nothing for wounds. Whatever restores ability damage or drain heals as many wounds as points. The heal spell restores them all.',
    rulings: [
      {
        id: 'heal-spell',
        text: 'As in the core rules, the heal spell also ends daze, stun, fatigue, disease and Con damage.',
      },
    ],
  },
} as const satisfies Record<string, RuleEntry>;
