import { keysOf } from '../input/table.ts';
import { fold, Vocabulary } from '../input/words.ts';
import { KNOWN_BUFFS, OTHER_BUFF_NAMES, type Buff, type BuffName } from './known-buffs.ts';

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
  /** The milder ones whose penalties it replaces. */
  readonly replaces?: readonly string[];
  /** It matters who gave it, so that of a second source is kept apart. */
  readonly bySource?: boolean;
}

const MIND = ['mind-affecting'];
const FEAR = ['fear', ...MIND];
const AFRAID = 'attack -2, saves -2, Init -2';

/** The core conditions that touch a roll, AC or a turn. */
const CONDITIONS = {
  asleep: { hindrances: ['helpless', 'no actions'], also: ['sleep', 'sleeping', 'magic sleep'], immunity: MIND },
  blinded: { changes: 'AC -2', hindrances: ['off guard'], also: ['blind', 'blindness'] },
  confused: { also: ['confusion'], immunity: MIND },
  cowering: { changes: 'AC -2', hindrances: ['off guard', 'no actions'], immunity: FEAR },
  dazed: { hindrances: ['dazed'], also: ['daze', 'dazing'] },
  dazzled: { changes: 'attack -1', also: ['dazzle', 'dazzling'] },
  deafened: { changes: 'Init -4', also: ['deaf', 'deafness'] },
  entangled: { changes: 'attack -2, Dex -4', also: ['entangle', 'entanglement'] },
  exhausted: { hindrances: ['exhausted'], also: ['exhaustion'] },
  fascinated: { hindrances: ['no actions'], also: ['fascination'], immunity: MIND },
  fatigued: { hindrances: ['fatigued'], also: ['fatigue'], bySource: true },
  'flat-footed': { hindrances: ['flat-footed'] },
  frightened: { changes: AFRAID, hindrances: ['no attacks'], immunity: FEAR, replaces: ['shaken'], bySource: true },
  grappled: { changes: 'attack -2, Dex -4', also: ['grapple', 'grappling'], bySource: true },
  helpless: { hindrances: ['helpless', 'no actions'] },
  nauseated: { hindrances: ['no attacks', 'staggered'], also: ['nausea'] },
  panicked: {
    changes: 'saves -2, Init -2',
    hindrances: ['no attacks'],
    also: ['panic'],
    immunity: FEAR,
    replaces: ['shaken', 'frightened'],
  },
  paralyzed: { hindrances: ['helpless', 'no actions'], also: ['paralysed', 'paralysis', 'paralyzation', 'held'] },
  petrified: { hindrances: ['helpless', 'no actions'], also: ['petrification'] },
  pinned: { changes: 'AC -4', hindrances: ['off guard', 'no attacks'], replaces: ['grappled'] },
  prone: { changes: 'melee attack -4, melee AC -4, ranged AC +4' },
  shaken: { changes: AFRAID, immunity: FEAR, bySource: true },
  sickened: { changes: 'attack -2, damage -2, saves -2, Init -2', also: ['sicken', 'sickness', 'sickening'] },
  staggered: { hindrances: ['staggered'], also: ['stagger', 'staggering'] },
  stunned: { hindrances: ['stunned'], also: ['stun', 'stunning'] },
  // The undead, which feel no fear, can still be made to flee as if panicked.
  turned: { changes: 'saves -2, Init -2', hindrances: ['no attacks'] },
  unconscious: { hindrances: ['unconscious'] },
} as const satisfies Record<string, KnownCondition>;

export type ConditionName = keyof typeof CONDITIONS;
export const KNOWN_CONDITIONS: Readonly<Record<ConditionName, KnownCondition>> = CONDITIONS;

export type EffectName = ConditionName | BuffName;

const CONDITION_NAMES = keysOf(KNOWN_CONDITIONS);
const OTHER_NAMES = Object.fromEntries(CONDITION_NAMES.map((name) => [name, KNOWN_CONDITIONS[name].also ?? []]));

export const CONDITION_WORDS = new Vocabulary<ConditionName>(CONDITION_NAMES, OTHER_NAMES);

export const EFFECT_NAMES = new Vocabulary<EffectName>([...CONDITION_NAMES, ...keysOf(KNOWN_BUFFS)], {
  ...OTHER_NAMES,
  ...OTHER_BUFF_NAMES,
});

export function isBuff(name: EffectName): name is BuffName {
  return name in KNOWN_BUFFS;
}

/** What a buff does and how long it lasts. One that wards off an energy does nothing until that is named. */
export function buffAt(
  name: BuffName,
  level?: number,
  energy?: string,
): { changes: string; lasts: number | undefined } {
  const { changes, lasts }: Buff = KNOWN_BUFFS[name];
  const text = typeof changes === 'string' ? changes : changes(level);
  return {
    changes: text.includes('ENERGY') && !energy ? '' : text.replace('ENERGY', energy ?? ''),
    lasts: level === undefined ? undefined : lasts?.(level),
  };
}

/** The conditions that an entry of `Immune` stops: `paralysis`, `fear`. */
export function conditionsStoppedBy(immunity: string): ConditionName[] {
  const named = CONDITION_WORDS.find(immunity);
  const word = fold(immunity);
  return CONDITION_NAMES.filter(
    (name) => name === named || KNOWN_CONDITIONS[name].immunity?.some((it) => fold(it) === word),
  );
}
