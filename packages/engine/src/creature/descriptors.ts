import { Vocabulary } from '../input/words.ts';
import type { Effect } from './effect.ts';
import type { Save } from './save.ts';

/** What a row, an effect, a rider or an action may say that it is. */
export const DESCRIPTORS = new Vocabulary(
  ['poison', 'disease', 'death', 'mind-affecting', 'fear', 'sleep', 'objects', 'channel'],
  {
    poison: ['poison effect', 'poisonous'],
    death: ['death effect'],
    'mind-affecting': ['mind-effecting', 'mind-affecting effect'],
    fear: ['fear effect'],
    sleep: ['sleep effect'],
    objects: ['object', 'affects objects'],
    channel: ['channelled', 'channeled', 'channel energy'],
  },
);

/** The spells that the rule sets give rules of their own. */
export const SINGLED_OUT = ['heal spell', 'harm', 'disintegrate'] as const;

export type Descriptor = (typeof DESCRIPTORS.words)[number] | (typeof SINGLED_OUT)[number];

/** Fear and sleep are mind-affecting too. */
export function withImplied(descriptors: readonly Descriptor[]): Descriptor[] {
  const minds = descriptors.includes('fear') || descriptors.includes('sleep');
  return [...new Set<Descriptor>([...descriptors, ...(minds ? (['mind-affecting'] as const) : [])])];
}

/** Something that a creature may be immune to, or save against. */
export interface Peril {
  /** That of its log row. */
  readonly event: string;
  readonly save: Save | undefined;
  readonly descriptors?: readonly Descriptor[];
  /** The one that it starts. */
  readonly effect?: Effect;
}

export function isA({ descriptors, effect }: Peril, descriptor: Descriptor): boolean {
  return (descriptors?.includes(descriptor) || effect?.changes.descriptors.includes(descriptor)) ?? false;
}
