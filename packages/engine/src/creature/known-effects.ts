import { keysOf } from '../input/table.ts';
import { fold, Vocabulary } from '../input/words.ts';

/** What a condition does beyond its numbers. The first six are also conditions that the rule sets give. */
export type Hindrance =
  | 'staggered'
  | 'fatigued'
  | 'exhausted'
  | 'dazed'
  | 'stunned'
  | 'unconscious'
  | 'helpless'
  | 'flat-footed'
  /** It loses its Dex bonus to AC, without being flat-footed. */
  | 'off guard'
  | 'no actions'
  | 'no attacks';

interface KnownCondition {
  /** As a GM would write them after a name. */
  readonly changes?: string;
  readonly hindrances?: readonly Hindrance[];
  /** Its other names. */
  readonly also?: readonly string[];
  /** Entries of `Immune` that stop it, besides its names. */
  readonly immunity?: readonly string[];
}

const MIND = ['mind-affecting'];
const FEAR = ['fear', ...MIND];
const AFRAID = 'attack -2, saves -2';

/** The core conditions that touch a roll, AC or a turn. A score's change is given as what it does to those. */
const CONDITIONS = {
  asleep: { hindrances: ['helpless', 'no actions'], also: ['sleep', 'sleeping', 'magic sleep'], immunity: MIND },
  blinded: { changes: 'AC -2', hindrances: ['off guard'], also: ['blind', 'blindness'] },
  confused: { also: ['confusion'], immunity: MIND },
  cowering: { changes: 'AC -2', hindrances: ['off guard', 'no actions'], immunity: FEAR },
  dazed: { hindrances: ['dazed'], also: ['daze', 'dazing'] },
  dazzled: { changes: 'attack -1', also: ['dazzle', 'dazzling'] },
  deafened: { also: ['deaf', 'deafness'] },
  entangled: { changes: 'attack -2, ranged attack -2, AC -2, Ref -2', also: ['entangle', 'entanglement'] },
  exhausted: { hindrances: ['exhausted'], also: ['exhaustion'] },
  fascinated: { hindrances: ['no actions'], also: ['fascination'], immunity: MIND },
  fatigued: { hindrances: ['fatigued'], also: ['fatigue'] },
  'flat-footed': { hindrances: ['flat-footed'] },
  frightened: { changes: AFRAID, hindrances: ['no attacks'], immunity: FEAR },
  grappled: { changes: 'attack -2, ranged attack -2, AC -2, Ref -2', also: ['grapple', 'grappling'] },
  helpless: { hindrances: ['helpless', 'no actions'] },
  nauseated: { hindrances: ['no attacks', 'staggered'], also: ['nausea'] },
  panicked: { changes: 'saves -2', hindrances: ['no attacks'], also: ['panic'], immunity: FEAR },
  paralyzed: { hindrances: ['helpless', 'no actions'], also: ['paralysed', 'paralysis', 'paralyzation', 'held'] },
  petrified: { hindrances: ['helpless', 'no actions'], also: ['petrification'] },
  pinned: { changes: 'AC -4', hindrances: ['off guard', 'no attacks'] },
  prone: { changes: 'melee attack -4, melee AC -4, ranged AC +4' },
  shaken: { changes: AFRAID, immunity: FEAR },
  sickened: { changes: 'attack -2, damage -2, saves -2', also: ['sicken', 'sickness', 'sickening'] },
  staggered: { hindrances: ['staggered'], also: ['stagger', 'staggering'] },
  stunned: { hindrances: ['stunned'], also: ['stun', 'stunning'] },
  unconscious: { hindrances: ['unconscious'] },
} as const satisfies Record<string, KnownCondition>;

export type ConditionName = keyof typeof CONDITIONS;
export const KNOWN_CONDITIONS: Readonly<Record<ConditionName, KnownCondition>> = CONDITIONS;

/** The commonest buffs and hexes, each as at the lowest level that has it. Written changes replace these. */
export const KNOWN_BUFFS = {
  aid: 'attack +1 morale',
  bane: 'attack -1',
  barkskin: 'AC +2 natural',
  "bear's endurance": 'Con +4 enhancement',
  bless: 'attack +1 morale',
  "bull's strength": 'melee attack +2 enhancement, melee damage +2 enhancement',
  "cat's grace": 'ranged attack +2 enhancement, AC +2 dodge, Ref +2 enhancement',
  charging: 'melee attack +2, AC -2',
  cover: 'AC +4, Ref +2',
  'divine favor': 'attack +1 luck, damage +1 luck',
  'fighting defensively': 'attack -4, AC +2 dodge',
  'good hope': 'attack +2 morale, damage +2 morale, saves +2 morale',
  'greater rage': 'melee attack +3 morale, melee damage +3 morale, Con +6 morale, Will +3 morale, AC -2',
  haste: 'attack +1, AC +1 dodge, Ref +1 dodge, extra attack',
  heroism: 'attack +2 morale, saves +2 morale',
  'inspire courage': 'attack +1 competence, damage +1 competence',
  invisible: 'attack +2',
  'mage armor': 'AC +4 armor',
  prayer: 'attack +1 luck, damage +1 luck, saves +1 luck',
  'protection from evil': 'AC +2 deflection, saves +2 resistance',
  rage: 'melee attack +2 morale, melee damage +2 morale, Con +4 morale, Will +2 morale, AC -2',
  shield: 'AC +4 shield',
  'shield of faith': 'AC +2 deflection',
  slow: 'attack -1, AC -1, Ref -1, staggered',
  stoneskin: 'DR 10/adamantine',
  'total defense': 'AC +4 dodge',
} as const;

export type BuffName = keyof typeof KNOWN_BUFFS;
export type EffectName = ConditionName | BuffName;

const CONDITION_NAMES = keysOf(KNOWN_CONDITIONS);
const OTHER_NAMES = Object.fromEntries(CONDITION_NAMES.map((name) => [name, KNOWN_CONDITIONS[name].also ?? []]));

export const CONDITION_WORDS = new Vocabulary<ConditionName>(CONDITION_NAMES, OTHER_NAMES);

export const EFFECT_NAMES = new Vocabulary<EffectName>([...CONDITION_NAMES, ...keysOf(KNOWN_BUFFS)], {
  ...OTHER_NAMES,
  bless: ['blessed'],
  charging: ['charge'],
  'divine favor': ['divine favour'],
  haste: ['hasted'],
  invisible: ['invisibility'],
  'mage armor': ['mage armour'],
  rage: ['raging', 'enraged'],
  slow: ['slowed'],
  'total defense': ['total defence'],
});

/** The conditions that an entry of `Immune` stops: `paralysis`, `fear`. */
export function conditionsStoppedBy(immunity: string): ConditionName[] {
  const named = CONDITION_WORDS.find(immunity);
  const word = fold(immunity);
  return CONDITION_NAMES.filter(
    (name) => name === named || KNOWN_CONDITIONS[name].immunity?.some((it) => fold(it) === word),
  );
}
